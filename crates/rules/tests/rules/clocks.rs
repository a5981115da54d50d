//! Clocks under each time control.

use std::time::Duration;

use wuzi_rules::{Clock, Color, TimeControl};

#[test]
fn a_time_per_move_is_not_carried_over() {
    let mut clock = Clock::new(TimeControl::PerMove { seconds: 30 });
    clock.spend(Color::Black, Duration::from_secs(12));
    assert_eq!([clock.left.black, clock.left.white].map(|left| left.as_secs()), [18, 30]);
    clock.press(Color::Black);
    assert_eq!(clock.left.black, Duration::from_secs(30));
}

#[test]
fn a_total_gains_its_increment_and_flags_at_zero() {
    let mut clock = Clock::new(TimeControl::Total { seconds: 60, increment: 5 });
    clock.spend(Color::White, Duration::from_millis(59_999));
    assert!(!clock.has_flagged(Color::White));
    clock.press(Color::White);
    assert_eq!(clock.left.white, Duration::from_millis(5001));
    clock.spend(Color::White, Duration::from_secs(3600));
    assert!(clock.has_flagged(Color::White) && !clock.has_flagged(Color::Black));
}
