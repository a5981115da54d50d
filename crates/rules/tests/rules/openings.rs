//! Swap2 and clocks.

use std::time::Duration;

use wuzi_rules::{Clock, Color, Swap2, Swap2Choice, Swap2Stage, TimeControl};

#[test]
fn swap2_ends_with_each_chooser_on_the_chosen_colour() {
    use Swap2Choice::{AddTwo, Black, White};
    let paths: [(&[Swap2Choice], bool); 4] =
        [(&[Black], true), (&[White], false), (&[AddTwo, Black], false), (&[AddTwo, White], true)];
    for (choices, is_swapped) in paths {
        let mut swap2 = Swap2::default();
        let mut swaps = false;
        for (&choice, (stones, chooser)) in
            choices.iter().zip([(3, Color::White), (5, Color::Black)])
        {
            assert!(swap2.stage(stones - 1).unwrap().choices().is_empty());
            let stage = swap2.choose(stones, choice).unwrap();
            assert_eq!(stage.seat(), chooser);
            swaps ^= stage.swaps(choice);
        }
        assert_eq!((swap2.is_swapped(), swaps), (is_swapped, is_swapped), "{choices:?}");
        assert!((1 + 2 * choices.len()..9).all(|stones| swap2.stage(stones).is_none()));
    }
}

#[test]
fn a_swap2_choice_is_made_once_and_only_when_on_offer() {
    let mut swap2 = Swap2::default();
    assert_eq!(swap2.choose(2, Swap2Choice::Black), None);
    assert_eq!(swap2.choose(3, Swap2Choice::AddTwo), Some(Swap2Stage::ChooseAfterThree));
    assert_eq!(swap2.choose(3, Swap2Choice::Black), None);
    assert_eq!(swap2.stage(3).map(Swap2Stage::seat), Some(Color::White));
    assert_eq!(swap2.choose(5, Swap2Choice::AddTwo), None);
    assert_eq!(swap2.take_back(5), None);
    assert_eq!(swap2.take_back(3), Some(Swap2Choice::AddTwo));
    assert_eq!(swap2, Swap2::default());
}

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
