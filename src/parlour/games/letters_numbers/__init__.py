"""Letters & Numbers: the longest word, the nearest sum, and a nine-letter scramble to finish."""
