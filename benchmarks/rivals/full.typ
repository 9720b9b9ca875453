// Each sheet is a page run of its own, which lets Typst lay them out on every core.
#import "sheet.typ": setup, sheet, values
#show: setup
#for c in values.sheets { sheet(c) }
