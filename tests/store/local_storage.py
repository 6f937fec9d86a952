import json


class LocalStorage(dict):
    """Stands in for the page's side of the bridge, in assets/site/modules/storage.js."""

    room = 5_000_000  # characters
    items_read = 0

    def stored_items(self, name, as_start):
        names = [each for each in self if each == name or (as_start and each.startswith(name))]
        self.items_read += len(names)
        return json.dumps({each: self[each] for each in names})

    def store_item(self, name, text):
        fits = sum(map(len, (self | {name: text}).values())) <= self.room
        if fits:
            self[name] = text
        return fits

    def remove_item(self, name):
        del self[name]
