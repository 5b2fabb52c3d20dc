#pragma once

#include "core/quality/answer_check.h"
#include "tests/support/testing.h"

namespace cw::test {

/// One model-written story of five paragraphs in several languages.
inline const std::map<std::string, std::vector<std::string>> &stories()
{
    constexpr auto paragraphs = [](auto... texts) { return std::vector<std::string>{texts...}; };
    static const std::map<std::string, std::vector<std::string>> table{
        {"en",
         paragraphs("The ferry left at dawn, and the harbour was still covered in fog.",
                    "Marta stood on the deck and counted the boxes of apples that her brother had loaded "
                    "during the night. Two were missing, and nobody could tell her where they had gone.",
                    "“Ask the captain,” said the cook.",
                    "The captain was asleep. On his table lay a map, a broken compass and a letter from the "
                    "owner of the ship.",
                    "At noon the wind rose. They reached the island before the storm, sold all the fruit at "
                    "the market and spent the evening in a small inn by the lighthouse.")},
        {"de",
         paragraphs(
             "Die Fähre legte im Morgengrauen ab, und der Hafen lag noch im Nebel.",
             "Marta stand an Deck und zählte die Apfelkisten, die ihr Bruder in der Nacht verladen hatte. "
             "Zwei fehlten, und niemand konnte ihr sagen, wohin sie verschwunden waren.",
             "„Frag den Kapitän“, sagte der Koch.",
             "Der Kapitän schlief. Auf seinem Tisch lagen eine Karte, ein zerbrochener Kompass und ein Brief "
             "vom Eigentümer des Schiffes.",
             "Gegen Mittag frischte der Wind auf. Sie erreichten die Insel vor dem Sturm, verkauften das "
             "ganze Obst auf dem Markt und verbrachten den Abend in einem kleinen Gasthaus am Leuchtturm.")},
        {"ru",
         paragraphs("Паром отошёл на рассвете, и гавань ещё была покрыта туманом.",
                    "Марта стояла на палубе и считала ящики с яблоками, которые её брат погрузил ночью. Двух "
                    "не хватало, и никто не мог сказать ей, куда они делись.",
                    "— Спроси капитана, — сказал повар.",
                    "Капитан спал. На его столе лежали карта, сломанный компас и письмо от владельца судна.",
                    "В полдень поднялся ветер. Они добрались до острова раньше бури, продали все фрукты на "
                    "рынке и провели вечер в маленьком трактире у маяка.")},
        {"zh",
         paragraphs(
             "渡轮在黎明时起航，港口仍笼罩在雾中。",
             "玛尔塔站在甲板上，清点哥哥夜里装上船的一箱箱苹果。少了两箱，谁也说不出它们去了哪里。",
             "“去问船长吧。”厨师说。", "船长睡着了。他的桌上放着一张地图、一个坏了的罗盘和一封船主的来信。",
             "中午起风了。他们赶在暴风雨前到达小岛，在集市上卖掉了所有水果，晚上在灯塔旁的小客栈里度过。")},
        {"ja",
         paragraphs("フェリーは夜明けに出航し、港はまだ霧に包まれていた。",
                    "マルタは甲板に立ち、兄が夜のうちに積み込んだリンゴの箱を数えた。二箱足りなかったが、どこ"
                    "へ消えたのか誰も答えられなかった。",
                    "「船長に聞いてみな」と料理人は言った。",
                    "船長は眠っていた。机の上には地図と壊れた羅針盤、そして船主からの手紙が置かれていた。",
                    "正午に風が強まった。一行は嵐の前に島に着き、市場で果物をすべて売り、灯台のそばの小さな宿"
                    "で夜を過ごした。")},
        {"ar", paragraphs("غادرت العبّارة عند الفجر، وكان الضباب لا يزال يغطي الميناء.",
                          "وقفت مارتا على السطح وعدّت صناديق التفاح التي حمّلها أخوها ليلاً. كان صندوقان "
                          "مفقودين، ولم يستطع أحد أن يخبرها أين ذهبا.",
                          "قال الطباخ: «اسألي القبطان».",
                          "كان القبطان نائماً. وعلى طاولته خريطة وبوصلة مكسورة ورسالة من مالك السفينة.",
                          "عند الظهر اشتدت الريح. وصلوا إلى الجزيرة قبل العاصفة، وباعوا كل الفاكهة في السوق، "
                          "وقضوا المساء في نزل صغير قرب المنارة.")},
        {"th",
         paragraphs(
             "เรือข้ามฟากออกเดินทางตอนรุ่งสาง และท่าเรือยังปกคลุมด้วยหมอก",
             "มาร์ตายืนอยู่บนดาดฟ้าและนับลังแอปเปิลที่พี่ชายขนขึ้นเรือตอนกลางคืน มีสองลังหายไป และไม่มีใครบอกเธอได้ว่ามันหายไปไหน",
             "“ไปถามกัปตันสิ” พ่อครัวพูด", "กัปตันหลับอยู่ บนโต๊ะของเขามีแผนที่ เข็มทิศที่พัง และจดหมายจากเจ้าของเรือ",
             "ตอนเที่ยงลมแรงขึ้น พวกเขาถึงเกาะก่อนพายุ ขายผลไม้ทั้งหมดที่ตลาด และใช้เวลาช่วงค่ำในโรงแรมเล็กๆ ข้างประภาคาร")},
    };
    return table;
}

inline std::string story(const std::string &language, std::optional<std::size_t> without = {})
{
    std::string text;
    const auto &paragraphs = stories().at(language);
    for (std::size_t index = 0; index < paragraphs.size(); ++index) {
        if (index != without)
            text += (text.empty() ? "" : "\n\n") + paragraphs[index];
    }
    return text;
}

inline std::string repeated(std::string_view text, int times)
{
    std::string result;
    for (int turn = 0; turn < times; ++turn)
        result += text;
    return result;
}

inline std::string upperCased(std::string_view text)
{
    return toQString(text).toUpper().toStdString();
}

/// "form:severity" for each finding, with spaces between them.
inline QByteArray findingsOf(const Verdict &verdict)
{
    std::string names;
    for (const Finding &finding : verdict.findings) {
        names.append(names.empty() ? "" : " ").append(nameIn(findingKindNames, finding.kind));
        names.append(":").append(nameIn(severityNames, finding.severity));
    }
    return toByteArray(names);
}

inline Verdict verdictOn(std::string_view source, std::string_view answer,
                         AnswerForm form = AnswerForm::Rewrite)
{
    static const std::array<std::string, 2> tags{"text", "context"};
    return checkAnswer({.form = form, .source = trimmed(source), .answer = answer, .fenceTags = tags}, {});
}

} // namespace cw::test
