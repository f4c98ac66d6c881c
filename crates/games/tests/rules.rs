//! Choosing rules by name, and their text.

use games::Rules;
use rules::Seed;

fn read(text: &str) -> String {
    match text.parse::<Rules>() {
        Ok(rules) => rules.to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn any_rules_read_back_from_a_short_text() {
    let mut dice = Seed::numbered(1).dice();
    for _ in 0..500 {
        let mut rules = Rules::PRESETS[dice.below(Rules::PRESETS.len())];
        for rule in rules.house_rules() {
            let value = match rule.numeric && dice.below(2) == 0 {
                true => (1 + dice.below(u32::MAX as usize)).to_string(),
                false => rule.values[dice.below(rule.values.len())].to_owned(),
            };
            rules = rules.with(rule.name, &value).unwrap();
            assert_eq!(rules.value(rule.name), Some(value));
        }
        assert_eq!(rules.to_string().parse(), Ok(rules));
        assert!(rules.to_string().len() < 160, "{rules}");
    }
}

#[test]
fn the_presets_are_fixed_and_each_rules_default_comes_first() {
    let classic = Rules::default();
    for rule in classic.house_rules() {
        assert_eq!(classic.value(rule.name).unwrap(), rule.values[0]);
    }
    for (text, expected) in [
        ("doudizhu", "doudizhu classic"),
        (
            "doudizhu rocket=2 doubling=peasants",
            "doudizhu competitive",
        ),
        (
            "doudizhu rocket=2 bidding=rob doubling=all open-hand=on",
            "doudizhu happy",
        ),
        (
            "doudizhu happy cap=50 open-hand=off",
            "doudizhu happy open-hand=off cap=50",
        ),
        (
            "\u{feff}DouDizhu　Ｈａｐｐｙ  wild ＝ ON\r\n",
            "doudizhu happy wild=on",
        ),
    ] {
        assert_eq!(read(text), expected);
    }
}

#[test]
fn what_is_unknown_is_refused_with_the_valid_names() {
    let cap = "; its values are off, or a number from 1 to 4294967295";
    for (text, expected) in [
        (
            "",
            "no game is called \"\"; the games are doudizhu, doudizhu2, doudizhu4, zhajinhua, mahjong",
        ),
        (
            "doudizhu sad",
            "has no preset \"sad\"; its presets are classic, competitive, happy",
        ),
        (
            "doudizhu jokers=4",
            "doubling, open-hand, kickers, wild, deal, counter, cap",
        ),
        (
            "doudizhu doubling=on",
            "has no value \"on\"; its values are off, peasants, all",
        ),
        (
            "doudizhu classic wild",
            "has no value \"\"; its values are off, on",
        ),
        ("doudizhu cap=0", cap),
        ("doudizhu cap=-1", cap),
        ("doudizhu cap=4294967296", cap),
    ] {
        assert!(read(text).ends_with(expected), "{}", read(text));
    }
}
