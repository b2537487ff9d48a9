"""How an aircraft flies: its feel, the limits of a clean figure, and the guard's envelope."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field, PositiveFloat

from flightgear.files.documents import Document

ROLL_DEG_S = 85.0  # of a c172p, with full aileron at 100 kt


def _ordered(pair: tuple[float, float]) -> tuple[float, float]:
    if pair[0] > pair[1]:
        raise ValueError(f"write the lower first: [{pair[1]:g}, {pair[0]:g}]")
    return pair


Pair = Annotated[tuple[PositiveFloat, PositiveFloat], AfterValidator(_ordered)]


class Feel(Document):
    """What the scripted pilot and the guard know of the stick. Lift is the load at 100 kt."""

    elevator_at_no_lift: float
    elevator_per_lift: float = Field(lt=0)
    most_elevator: float
    most_alpha_deg: float
    wash: float = Field(default=0, ge=0)  # on the tail at full throttle, beside the air of 100 kt
    rudder_per_pull: float = 0  # against the propeller's yaw
    rudder_per_pitch_rate: float = 0  # against its gyroscopic yaw, at 100 kt
    rudder_per_roll: float = 0  # against the ailerons' yaw
    handling_kt: PositiveFloat = 100  # where the ailerons are as strong as a c172p's at 100
    rudder_kt: PositiveFloat | None = None  # the same for the rudder, where that differs

    def blown(self, airspeed_kt: Any, throttle: Any) -> Any:
        """How many times stronger the propeller makes the tail."""
        return 1 + self.wash * throttle * 1e4 / (airspeed_kt * airspeed_kt + 1)

    def elevator(self, load_g: float, airspeed_kt: float, throttle: float) -> float:
        lift = load_g * (100 / airspeed_kt) ** 2
        unblown = self.elevator_at_no_lift + self.elevator_per_lift * lift
        return float(unblown / self.blown(airspeed_kt, throttle))

    def load_g(self, elevator: Any, airspeed_kt: Any, throttle: Any) -> Any:
        unblown = elevator * self.blown(airspeed_kt, throttle) - self.elevator_at_no_lift
        return unblown / self.elevator_per_lift * (airspeed_kt / 100) ** 2

    def aileron_share(self, airspeed_kt: float) -> float:
        """The aileron that does what one of a c172p's does at 100 kt."""
        return self.handling_kt / airspeed_kt

    def rudder_share(self, airspeed_kt: float, throttle: float) -> float:
        """The same for the rudder."""
        share = ((self.rudder_kt or self.handling_kt) / airspeed_kt) ** 2
        return float(share / self.blown(airspeed_kt, throttle))

    def steadying(self, pitch_rate_rad_s: float, airspeed_kt: float, throttle: float) -> float:
        """The rudder that keeps a pull straight."""
        weakness = (100 / airspeed_kt) ** 2 / self.blown(airspeed_kt, throttle)
        return float(self.rudder_per_pitch_rate * pitch_rate_rad_s * weakness)

    def roll_deg_s(self, airspeed_kt: float) -> float:
        return ROLL_DEG_S / self.aileron_share(airspeed_kt)


class Limits(Document):
    """What figures ask of the aircraft. The last three give a clean and a completed figure's."""

    stall_kt: PositiveFloat
    entry_kt: PositiveFloat  # of a loop
    slowest_kt: PositiveFloat  # of a clean figure with no pivot or spin
    start_kt: Pair
    start_ft: Pair
    most_g: Pair
    negative_g: Pair
    most_kt: Pair


class Envelope(Document):
    """What the guard keeps the aircraft within."""

    most_g: float
    high_g: float  # above this, a pull that is still tightening is stopped
    least_g: float
    doubt_g: float = 0.2  # how far `feel` may overrate a load
    pull_g: float = Field(gt=1)  # of a recovery
    most_kt: float
    most_slip_deg: float  # at cruise speed; less when faster
    cruise_kt: float
    floor_ft: float
