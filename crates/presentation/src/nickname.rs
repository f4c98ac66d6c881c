//! A name and a face that go together, drawn by lot.

use room::{Avatar, Person};
use rules::Dice;

use crate::language::Language;

/// By portrait: its names in English, Simplified and Traditional Chinese. `_` takes a surname.
const NAMES: [[&str; 3]; art::AVATARS as usize] = [
    [
        "Ben _|Finn _|Leo _",
        "_小龙|_子轩|_天乐",
        "_小龍|_家豪|_天樂",
    ],
    [
        "Mia _|Ivy _|Hana _",
        "_雨桐|_朵朵|_甜甜",
        "_雅婷|_朵朵|_甜甜",
    ],
    [
        "Old _|Gramps _",
        "_爷爷|_大爷|_老爷子",
        "_爺爺|_阿公|_老爺子",
    ],
    ["Gran _|Nana _", "_奶奶|_婆婆", "_奶奶|_阿嬤"],
    [
        "Panda Pip|Panda Bao",
        "熊猫团团|熊猫胖达",
        "貓熊團團|貓熊胖達",
    ],
    [
        "Rosa _|Cleo _|Ada _",
        "_美玲|_文静|_海燕",
        "_美玲|_文靜|_怡君",
    ],
    ["Uncle _|Gus _", "_大叔|老_|_建国", "_大叔|老_|_志明"],
    ["Tiger Tom|Tiger Tao", "小老虎|虎大王", "小老虎|虎大王"],
    ["Ned _|Sam _", "_同学|_一鸣", "_同學|_一鳴"],
    ["Chef _|Cook _", "_大厨|_师傅", "_大廚|_師傅"],
    ["Auntie _|Aunt _", "_阿姨|_大姐", "_阿姨|_大姐"],
    ["Bunny Bo|Rabbit Rue", "小白兔|兔乖乖", "小白兔|兔乖乖"],
];

pub fn random_person(language: Language, dice: &mut Dice) -> Person {
    let (column, surnames) = match language {
        Language::English => (
            0,
            "Reed|Lane|Ford|Hart|Moss|Wren|Cole|Park|Shaw|Bell|Wood|Lee|Fox|Hill",
        ),
        Language::Simplified => (1, "王|李|张|刘|陈|杨|赵|黄|周|吴|孙|林|何|郭|马|罗"),
        Language::Traditional => (2, "王|李|張|劉|陳|楊|趙|黃|周|吳|孫|林|何|郭|蔡|羅"),
    };
    let portrait = dice.below(NAMES.len());
    let mut draw = |names: &'static str| {
        let names: Vec<_> = names.split('|').collect();
        names[dice.below(names.len())]
    };
    let name = draw(NAMES[portrait][column]).replace('_', draw(surnames));
    Person {
        name: name.parse().expect("the names above are short"),
        avatar: Avatar(portrait as u8),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_fits_its_face_in_every_language() {
        let mut dice = rules::Seed::numbered(1).dice();
        for (language, title) in Language::ALL.into_iter().zip(["奶奶", "奶奶", "Gran "]) {
            let people = (0..2000).map(|_| random_person(language, &mut dice));
            let grandmothers: Vec<_> = people
                .filter(|it| it.name.as_str().contains(title))
                .collect();
            assert!(
                !grandmothers.is_empty() && grandmothers.iter().all(|it| it.avatar == Avatar(3))
            );
        }
    }
}
