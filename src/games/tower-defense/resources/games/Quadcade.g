Meadow
