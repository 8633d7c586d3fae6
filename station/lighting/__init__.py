"""Setting up the lighting by numbers, keeping that as a calibration, and watching it."""
