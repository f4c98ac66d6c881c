use room::Name;
use rules::Dice;

use crate::language::Language;

/// A surname and a given name.
pub fn random_nickname(language: Language, dice: &mut Dice) -> Name {
    let (surnames, given) = match language {
        Language::Simplified => (
            "王 李 张 刘 陈 杨 赵 黄 周 吴 孙 林 何 郭 马 罗",
            "小龙 大勇 志强 秀英 春花 建国 美玲 子轩 雨桐 家宝 文静 天乐 海燕 金凤 一鸣 冬梅",
        ),
        Language::Traditional => (
            "王 李 張 劉 陳 楊 趙 黃 周 吳 孫 林 何 郭 蔡 羅",
            "小龍 大勇 志明 淑芬 春嬌 家豪 美玲 子軒 雅婷 俊傑 文靜 天樂 怡君 金鳳 一鳴 冬梅",
        ),
        Language::English => (
            "Reed Lane Ford Hart Moss Wren Cole Park Shaw Bell Frost Stone Wood Lee Fox Hill",
            "Ada Ben Cleo Dan Eve Finn Gus Hana Ivy Jo Kit Leo Mia Ned Rosa Sam",
        ),
    };
    let mut draw = |names: &'static str| {
        let names: Vec<_> = names.split(' ').collect();
        names[dice.below(names.len())]
    };
    let (surname, given) = (draw(surnames), draw(given));
    let nickname = match language {
        Language::English => format!("{given} {surname}"),
        _ => format!("{surname}{given}"),
    };
    nickname.parse().expect("the names above are not blank")
}
