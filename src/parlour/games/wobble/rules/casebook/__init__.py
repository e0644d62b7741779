"""The Casebook: a run of cases, each set from how the last one went."""
