"""Placeholder."""


class Observer:
    def __init__(self, *a, **k):
        pass

    def async_start(self):
        return []

    async def async_settle(self):
        pass

    def settle(self):
        pass

    def snapshot(self, ids):
        return []

    def follow(self, e):
        pass
