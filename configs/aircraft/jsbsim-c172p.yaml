name: jsbsim-c172p
description: the jsbsim package's Cessna 172P, which is not the aircraft that FlightGear has

feel: {elevator_at_no_lift: 0.39, elevator_per_lift: -0.25, most_elevator: -0.75, most_alpha_deg: 13, rudder_per_pull: 0.4}

embedded:
  source: jsbsim
  model: c172p
