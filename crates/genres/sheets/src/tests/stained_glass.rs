use crate::stained_glass::geometry::{Exact, Piece, touched};

#[test]
fn points_are_compared_exactly() {
    let points = |text: &str| text.split(' ').map(|point| Exact::parse(point).unwrap()).collect::<Vec<_>>();
    let pieces = ["0,0 0.7,0 0.7,2.1", "0,0 0.7,2.1 0,2.1"]
        .map(|text| Piece { name: String::new(), polygons: vec![points(text)] });
    let found = touched(&pieces, &points("0.1,0.3 0.1,0.30000000000000000001 0.7,0 0.5,1 -0.1,0 0.7,2.1")).unwrap();
    assert_eq!(found, [vec![0, 1], vec![1], vec![0], vec![0], vec![], vec![0, 1]]);
    assert_eq!(Exact::parse("-0.50,010").unwrap().to_string(), "-0.5,10");
    assert!(["1", "1,", "1,2,3", "1e3,0", "1234567890123,0"].iter().all(|text| Exact::parse(text).is_none()));
}

#[test]
fn a_tall_stack_of_pieces_is_matched_within_the_work() {
    let slat = |row| [(0, row), (9, row), (9, row + 1), (0, row + 1)].map(|(x, y)| Exact::whole(x, y)).to_vec();
    let pieces: Vec<Piece> = (0..30_000).map(|row| Piece { name: String::new(), polygons: vec![slat(row)] }).collect();
    let points: Vec<Exact> = (1..30_000).map(|row| Exact::whole(1, row)).collect();
    assert!(touched(&pieces, &points).unwrap().iter().zip(0..).all(|(found, row)| *found == [row, row + 1]));
}
