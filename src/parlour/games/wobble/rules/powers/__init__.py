"""Character powers: the cards, their triggers and bonuses, and what charges can buy."""
