"""Prints every accessible control as JSON, or activates the one named.

Usage: screen_reader.py [ROLE NAME]
"""

import json
import sys

import pyatspi


def walk(node):
    yield node
    for child in node:
        yield from walk(child)


def describe(node):
    interfaces = pyatspi.listInterfaces(node)
    extents, text = [0, 0, 0, 0], None
    if "Component" in interfaces:
        extents = list(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))
    if "Text" in interfaces:
        text = node.queryText().getText(0, node.queryText().characterCount)
    states = node.getState().getStates()
    return {
        "role": node.getRoleName(),
        "name": node.name,
        "states": [pyatspi.stateToString(state) for state in states],
        "text": text,
        "extents": extents,
    }


desktop = pyatspi.Registry.getDesktop(0)
nodes = [node for program in desktop for node in walk(program)]
if len(sys.argv) == 3:
    wanted = next(n for n in nodes if [n.getRoleName(), n.name] == sys.argv[1:])
    wanted.queryAction().doAction(0)
else:
    print(json.dumps([describe(node) for node in nodes]))
