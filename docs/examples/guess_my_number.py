"""Guess my number: find a secret from 1 to 100 before your lives run out."""

import random

LIVES = {"easy": 10, "hard": 5}


def choose_lives():
    """Ask for easy or hard, and return the lives that go with it."""
    while True:
        level = input("Easy or hard? ").strip().lower()
        if level in LIVES:
            return LIVES[level]
        print("Please type easy or hard.")


def read_guess():
    """Ask until the answer is a whole number from 1 to 100. A slip costs no life."""
    while True:
        try:
            guess = int(input("Your guess: "))
        except ValueError:
            print("That is not a whole number.")
            continue
        if 1 <= guess <= 100:
            return guess
        print(f"{guess} is not from 1 to 100.")


def main():
    lives = choose_lives()
    secret = random.randint(1, 100)
    print("I am thinking of a number from 1 to 100.")

    used = 0
    won = False
    while used < lives and not won:
        print(f"Lives {lives - used}/{lives}")
        guess = read_guess()
        used += 1
        if guess > secret:
            print(f"{guess} is too high")
        elif guess < secret:
            print(f"{guess} is too low")
        else:
            won = True

    print("You won!" if won else "You lost.")
    print(f"The number was {secret}")
    print(f"Lives used: {used} of {lives}")


if __name__ == "__main__":
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        print()
