"""What each server has chosen: settings, presets, its language and its calendar."""
