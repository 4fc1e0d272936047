"""How the time to read a roster grows with its rows, in each format."""

import json
import resource
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import openpyxl

FEW, MANY, MOST_RATIO = 200, 2000, 15
HEADER = ["Name", "Fight", "Strength", "Defence", "Attacks", "Wounds", "Wargear"]


def rows_of(count):
    return [[f"Model {n}", n % 9 + 1, 3, 5, 1, 1, f"Shield; Elven sword; Charm {n}"]
            for n in range(count)]


def write_csv(path, rows):
    path.write_text("".join(",".join(map(str, row)) + "\n" for row in [HEADER, *rows]))


def write_json(path, rows):
    armies = {}
    for number, row in enumerate(rows):
        armies.setdefault(f"Army {number // 10}", []).append(dict(zip(HEADER, row)))
    path.write_text(json.dumps(armies))


def write_xlsx(path, rows):
    book = openpyxl.Workbook()
    for row in HEADER, *rows:
        book.active.append(row)
    book.save(path)


def write_ods(path, rows):
    lines = ("".join(f"<table-cell><p>{cell}</p></table-cell>" for cell in row)
             for row in [HEADER, *rows])
    table = "".join(f"<table-row>{line}</table-row>" for line in lines)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", f'<document><table name="Army">{table}</table></document>')


def write_cat(path, rows):
    profiles = "".join(
        f'<profile id="{row[0]}" name="{row[0]}">'
        + "".join(f'<characteristic name="{name}">{cell}</characteristic>'
                  for name, cell in zip(HEADER[1:], row[1:]))
        + "</profile>" for row in rows)
    entries = "".join(f'<selectionEntry><infoLink type="profile" targetId="{row[0]}"/>'
                      "</selectionEntry>" for row in rows)
    path.write_text(f"<catalogue>{entries}{profiles}</catalogue>")


def processor_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds(cli, path, write, count):
    """The best of five whole processes, in processor time."""
    write(path, rows_of(count))
    times = []
    for _ in range(5):
        start = processor_seconds()
        subprocess.run([cli, "roster", path, "--format", "csv"], check=True, capture_output=True)
        times.append(processor_seconds() - start)
    return min(times)


def main(cli):
    writers = {"csv": write_csv, "json": write_json, "xlsx": write_xlsx, "ods": write_ods,
               "cat": write_cat}
    with tempfile.TemporaryDirectory() as folder:
        for extension, write in writers.items():
            path = Path(folder, f"roster.{extension}")
            one, few, many = (seconds(cli, path, write, count) for count in (1, FEW, MANY))
            ratio = (many - one) / (few - one)
            print(f"A .{extension} of one model takes {one * 1000:.0f} ms. {FEW} models add "
                  f"{(few - one) * 1000:.0f} ms and {MANY} add {(many - one) * 1000:.0f} ms: "
                  f"{ratio:.1f} times as long (target: at most {MOST_RATIO}): "
                  f"{'met' if ratio <= MOST_RATIO else 'MISSED'}")


if __name__ == "__main__":
    main(sys.argv[1])
