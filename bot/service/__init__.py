"""One text's path: `intake` takes it in, `turn` answers it, and `outbox` sends the answer."""
