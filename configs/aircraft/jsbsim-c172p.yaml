name: jsbsim-c172p
description: the jsbsim package's Cessna 172P, which is not the aircraft that FlightGear has

feel: {elevator_at_no_lift: 0.39, elevator_per_lift: -0.25, most_elevator: -0.75, most_alpha_deg: 13, rudder_per_pull: 0.4}
limits: {stall_kt: 50, entry_kt: 130, slowest_kt: 35, start_kt: [80, 110], start_ft: [3500, 7000], most_g: [3.8, 4.7], negative_g: [0.5, 1.5], most_kt: [158, 179]}
envelope: {most_g: 4.4, high_g: 3.8, least_g: -1.4, pull_g: 3.2, most_kt: 172, most_slip_deg: 15, cruise_kt: 105, floor_ft: 500}

embedded:
  source: jsbsim
  model: c172p
