Siege
