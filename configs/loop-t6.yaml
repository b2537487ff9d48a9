# The loop in the T-6 Texan II.
extends: loop
aircraft: t6texan2
