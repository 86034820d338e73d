# Read after the makefile that mcconfig writes for a command-line program, to make that more like a board's.

# Leave out the built-ins that a board's link leaves out.
PRELOADS += $(STRIPS)

# Poco's pixel format is fixed at build time.
C_DEFINES += -DkCommodettoBitmapFormat=kCommodettoBitmap$(PIXEL_FORMAT) -DkPocoRotation=0

# As on a chip.
C_DEFINES += -include engine-options.h

# board-memory.c takes the place of the engine's own allocators.
ALLOCATORS = fxAllocateChunks fxAllocateSlots fxFreeChunks fxFreeSlots
$(LIB_DIR)/xsPlatforms.c.o: C_DEFINES += $(foreach name,$(ALLOCATORS),-D$(name)=$(name)Unused)

# The SDK's own tools need libraries on macOS that this program does not.
LIBRARIES := $(filter-out -lcurl -lpng16,$(LIBRARIES))

.PHONY: engine
engine: $(LIB_DIR) $(XS_OBJECTS)
