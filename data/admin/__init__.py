"""What a host does with a whole database: backing it up, copying it and inspecting it."""
