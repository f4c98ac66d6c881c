//! Words of the JSON lines that no test can make the program print at will.

use rules::Named;

#[test]
fn the_categories_of_zha_jin_hua() {
    for (cards, name) in [
        ("AsJd6c", "high_card"),
        ("9s9h4c", "pair"),
        ("8s7h6c", "straight"),
        ("Kd9d4d", "flush"),
        ("QhJhTh", "straight_flush"),
        ("AsAhAc", "triple"),
    ] {
        let hand: zhajinhua_rules::Three = cards.parse().unwrap();
        assert_eq!(hand.category().name(), name);
    }
}

#[test]
fn a_failed_shuffle_and_a_table_that_cannot_be_announced() {
    assert_eq!(room::ShuffleVerdict::Failed.name(), "failed");
    let trouble = peer::Trouble::CannotAnnounce(peer::Fault::new(peer::FaultKind::Other, ""));
    assert_eq!(trouble.name(), "cannot_announce");
}
