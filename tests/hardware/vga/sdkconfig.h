// The few settings that ESP-IDF's headers need, in place of the file that its build generates.
#define CONFIG_IDF_TARGET_ESP32 1
#define CONFIG_IDF_TARGET_ARCH_XTENSA 1
#define CONFIG_ESP_IPC_ENABLE 1
