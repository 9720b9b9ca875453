#import "sheet.typ": setup, sheet
#show: setup
#sheet(none)
