"""Exports workbooks, reads them, and has LibreOffice Calc recalculate them."""

import io
import json
import os
import subprocess
import tempfile
from pathlib import Path

import openpyxl


def output(command, **environment):
    return subprocess.run(
        command, check=True, stdout=subprocess.PIPE, env=os.environ | environment
    ).stdout


def export(*words, **environment):
    """The bytes of the workbook for a command line."""
    return output([os.environ["ODDSHEET_CLI"], *words, "--format", "xlsx"], **environment)


def engine(*words):
    """What the program itself says for a command line."""
    return json.loads(output([os.environ["ODDSHEET_CLI"], *words, "--format", "json"]))


def load(data, formulas=False):
    return openpyxl.load_workbook(io.BytesIO(data), data_only=not formulas)


def named(book, key):
    """The cell with the defined name of an input's or a result's key."""
    ((sheet, place),) = book.defined_names[key.replace(".", "_")].destinations
    return book[sheet][place.replace("$", "")]


def cells(book):
    return [cell for sheet in book for row in sheet for cell in row if cell.value is not None]


def formula_cells(book):
    return [cell for cell in cells(book) if cell.data_type == "f"]


def table_under(sheet, title, height, width):
    """The rows of values under a title and the headers that follow it."""
    (top,) = [cell for row in sheet for cell in row if cell.value == title]
    return [
        [top.offset(2 + row, column).value for column in range(width)] for row in range(height)
    ]


def recalculate(books):
    """Calc's results for each workbook. Saving with openpyxl drops the cached ones first."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        paths = [folder / f"{number}.xlsx" for number in range(len(books))]
        for book, path in zip(books, paths):
            book.save(path)
        output(
            ["soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless"]
            + ["--convert-to", "xlsx", "--outdir", folder / "done", *paths]
        )
        return [load((folder / "done" / path.name).read_bytes()) for path in paths]
