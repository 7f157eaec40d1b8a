from conformance.cell_layer import cell_layer
from conformance.square_sprites import describe
from support import browser, font

DESCRIPTION = describe("web", browser.record, 255, 255, glyph=font.glyph, speed=1000)
CELLS = cell_layer(DESCRIPTION, "ntsc")
