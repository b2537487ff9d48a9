# `paper`, with what x0-x12 cannot sense: how large an error is. See docs/paper.md.

extends: paper

training:
  controls:
    elevator: {damping: [vertical_speed_fps, pitch_rate_rad_s]}
    aileron: {damping: [lean_right_deg], shared: true}
    rudder: {damping: [nose_right_deg], shared: true}
