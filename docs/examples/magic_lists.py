"""The magic-list trick. Run it in the folder that holds magicList1.txt to magicList5.txt."""


def createList(number):
    """Read one file, and return its 16 numbers as a list."""
    numbers = []
    with open(f"magicList{number}.txt") as file:
        for line in file:
            if line.strip() != "":
                numbers.append(int(line))
    return numbers


def askYesOrNo(question):
    """Ask until the answer is y or n. Return True for y."""
    while True:
        answer = input(question + " (y/n) ").strip().lower()
        if answer == "y" or answer == "n":
            return answer == "y"
        print("Please type y or n.")


def checkList(numbers):
    """Show a list as 4 rows of 4. Return True if the player's number is on it."""
    print()
    for row in range(4):
        for column in range(4):
            print(f"{numbers[row * 4 + column]:4}", end="")
        print()
    return askYesOrNo("Is your number on this card?")


def main():
    lists = []
    for number in range(1, 6):
        lists.append(createList(number))
    values = [16, 8, 4, 2, 1]  # what a yes is worth, for each list

    playing = True
    while playing:
        print("Think of a number from 1 to 31.")
        total = 0
        for place in range(5):
            if checkList(lists[place]):
                total += values[place]
        if total == 0:
            print("Error: every number from 1 to 31 is on at least one card.")
        else:
            print(f"Your number is {total}")
        playing = askYesOrNo("Play again?")


if __name__ == "__main__":
    try:
        main()
    except FileNotFoundError as error:
        print(f"{error.filename} is not in this folder. Run me in magic_lists.")
    except (EOFError, KeyboardInterrupt):
        print()
