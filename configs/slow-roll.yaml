# A roll along a level line, with negative g while inverted.
elements: [slow roll]
