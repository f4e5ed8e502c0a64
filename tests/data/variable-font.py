"""Writes variable-font.ttf, with fontTools. Its one letter, I, is a bar that is as many thousandths
of an em wide as the weight, whose default is 100."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

pen = TTGlyphPen(None)
pen.moveTo((0, 0))
for corner in [(0, 700), (100, 700), (100, 0)]:
    pen.lineTo(corner)
pen.closePath()

font = FontBuilder(1000)
font.setupGlyphOrder([".notdef", "I"])
font.setupCharacterMap({ord("I"): "I"})
font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "I": pen.glyph()})
font.setupHorizontalMetrics({".notdef": (1000, 0), "I": (1000, 0)})
font.setupHorizontalHeader(ascent=800, descent=-200)
font.setupNameTable({"familyName": "Bar", "styleName": "Thin", "psName": "Bar"})
font.setupOS2()
font.setupPost()
font.setupFvar([("wght", 100, 100, 900, "Weight")], [])
# The bar's four corners, and then the four points that stand for its metrics.
widening = [(0, 0), (0, 0), (800, 0), (800, 0)] + [(0, 0)] * 4
font.setupGvar({"I": [TupleVariation({"wght": (0, 1, 1)}, widening)]})
font.save(Path(__file__).with_suffix(".ttf"))
