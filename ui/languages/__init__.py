"""The screens' translations: Qt Linguist files, and what applies them."""
