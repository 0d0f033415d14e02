## What the game adds to the program's menu, commands and other windows

collection-adventure-prize = Win the adventure
