# A figure that nobody configured. Its starts, its length and its track come from the recordings,
# and a flight is clean if it strays from the track no further than they do.

elements: []
track: # how much of each signal is one unit of straying
  nose_ahead: 0.25
  sin_pitch: 0.25
  upright: 0.25
  off_plane_deg: 15
  wing_tilt_deg: 15
  airspeed_kt: 15
  climbed_ft: 300

figure: {name: figure}
