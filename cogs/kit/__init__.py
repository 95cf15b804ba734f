"""What every cog is built from: screens, replies, taps and the one error handler."""
