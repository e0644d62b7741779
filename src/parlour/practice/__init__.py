"""Practice on a server: opening a drill, with the words that its device is due to meet again."""
