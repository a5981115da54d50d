//! Board sizes, and the names of points.

use wuzi_rules::{Point, PointError, Size, SizeError};

#[test]
fn a1_is_at_the_bottom_left_and_i_is_not_skipped() {
    let name = |size: &str, x, y| size.parse::<Size>().unwrap().point_name(Point::new(x, y));
    assert_eq!(name("15", 0, 14), "A1");
    assert_eq!(name("15", 7, 7), "H8");
    assert_eq!(name("15", 8, 0), "I15");
    assert_eq!(name("20", 10, 10), "K10");
    assert_eq!(name("100", 25, 99), "Z1");
    assert_eq!(name("100", 26, 99), "AA1");
    assert_eq!(name("100", 99, 0), "CV100");
}

#[test]
fn every_name_reads_back() {
    for size in ["3", "20x7", "100"].map(|size| size.parse::<Size>().unwrap()) {
        for point in size.points() {
            assert_eq!(size.parse_point(&size.point_name(point)), Ok(point));
        }
    }
}

#[test]
fn a_typed_point_is_a_name_or_a_row_and_a_column() {
    let parse = |text| Size::STANDARD.parse_point(text);
    for text in ["C8", "c8", " c 8 ", "8 3", "8,3", "8, 3"] {
        assert_eq!(parse(text), Ok(Point::new(2, 7)), "{text}");
    }
    for text in ["P1", "A0", "A16", "0 1", "1 16", "A99999999999999999999999"] {
        assert_eq!(parse(text), Err(PointError::OffBoard), "{text}");
    }
    for text in ["", "H", "8", "8H", "H8 9", "ABC1", "H-1", "1 2 3", "天元"] {
        assert_eq!(parse(text), Err(PointError::Unreadable), "{text}");
    }
}

#[test]
fn a_size_is_one_number_or_two_within_range() {
    assert_eq!("15".parse(), Ok(Size::STANDARD));
    assert_eq!(" 20 × 7 ".parse(), Size::new(20, 7));
    assert_eq!("2".parse::<Size>(), Err(SizeError::OutOfRange { width: 2, height: 2 }));
    assert_eq!("15x271".parse::<Size>(), Err(SizeError::OutOfRange { width: 15, height: 271 }));
    for text in ["", "x", "15x", "-3", "3x3x3"] {
        assert_eq!(text.parse::<Size>(), Err(SizeError::Unreadable), "{text}");
    }
}
