"""Saves rows as a workbook, in the format that the path's suffix names."""

from datetime import time

from odf.element import Element
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P
from openpyxl import Workbook


def save_workbook(path, **sheets):
    (_save_ods if path.suffix == ".ods" else _save_xlsx)(path, sheets)
    return path


def _save_xlsx(path, sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cell in (cell for row in sheet for cell in row if cell.data_type == "f"):
            cell.data_type = "s"
    book.save(path)


def _save_ods(path, sheets):
    book = OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        table = Table(name=name)
        for row in rows:
            line = TableRow()
            for value in row or [""]:
                line.addElement(_ods_cell(value))
            table.addElement(line)
        book.spreadsheet.addElement(table)
    book.save(path)


def _ods_cell(value):
    if isinstance(value, Element):
        return value
    if isinstance(value, time):
        return TableCell(valuetype="time", timevalue=f"PT{value:%HH%MM%SS}")
    if isinstance(value, int | float):
        return TableCell(valuetype="float", value=value)
    cell = TableCell(valuetype="string") if value else TableCell()
    for line in value.splitlines():
        cell.addElement(P(text=line))
    return cell
