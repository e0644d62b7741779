"""The broad kinds of meaning that a hint can name."""

# WordNet's lexicographer files, by number, in plain words.
CATEGORIES = {
    0: "description",
    1: "description",
    2: "how, when or where",
    3: "general term",
    4: "action",
    5: "animal",
    6: "man-made thing",
    7: "quality",
    8: "body part",
    9: "idea",
    10: "communication",
    11: "event",
    12: "feeling",
    13: "food or drink",
    14: "group",
    15: "place",
    16: "motive",
    17: "natural feature",
    18: "person",
    19: "force of nature",
    20: "plant",
    21: "money or property",
    22: "process",
    23: "amount",
    24: "relationship",
    25: "shape",
    26: "condition",
    27: "substance",
    28: "time",
    29: "bodily action",
    30: "change",
    31: "thinking",
    32: "communication",
    33: "competing",
    34: "eating or using",
    35: "physical action",
    36: "making",
    37: "feeling",
    38: "movement",
    39: "the senses",
    40: "having or giving",
    41: "social action",
    42: "state of being",
    43: "weather or light",
    44: "description",
}

TOPICS = {"adjective": [0], "adverb": [2], "noun": range(3, 29), "verb": range(29, 44)}


def categories_of(part: str) -> set[str]:
    """The categories that suit a part of speech. Little words such as `if` have an empty one."""
    return {CATEGORIES[topic] for topic in TOPICS.get(part, ())} or {""}
