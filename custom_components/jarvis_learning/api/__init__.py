"""What services, WebSocket commands, sensors and repair issues are made with."""
