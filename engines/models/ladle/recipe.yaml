# For areas to control by, mark ladle.view.rim and give the ladle's sizes there.
format: 1
number: 1
model: .
ladle: {}
