#include "core/quality/stock_phrases.h"

#include "core/base/text.h"
#include "core/text/text_measures.h"

#include <QRegularExpression>

namespace cw {
namespace {

constexpr std::size_t phraseReach = 320;

QRegularExpression phrasePattern(QString pattern)
{
    return QRegularExpression(pattern.replace(u'\'', u"['’]"_s),
                              QRegularExpression::CaseInsensitiveOption
                                  | QRegularExpression::UseUnicodePropertiesOption);
}

std::string_view firstMatch(const QRegularExpression &pattern, std::string_view text)
{
    const QString subject = toQString(text);
    const auto match = pattern.match(subject);
    if (!match.hasMatch())
        return {};
    const auto begin = static_cast<std::size_t>(subject.first(match.capturedStart()).toUtf8().size());
    return text.substr(std::min(begin, text.size()),
                       static_cast<std::size_t>(match.capturedView().toUtf8().size()));
}

QString partMarker()
{
    return uR"((?:[-=*#\[(]+ *)?(?:this is )?(?:part|chunk|section) \d+ ?(?:of|/) ?\d+(?: of the document)?(?: *[-=*\])]+)?)"
           uR"(|[-=]{2,} *(?:end of )?(?:part|chunk) \d+ *[-=]{2,})"_s;
}

} // namespace

std::string_view openingChatter(std::string_view answer)
{
    static const QString greeting =
        uR"((?:(?:sure(?: thing)?|certainly|of course|absolutely|okay|ok|alright|got it|no problem|hello|hi)(?: there)?)"
        uR"(|(?:I'd be |I'm |I am |I would be )?(?:happy|glad) to help(?: you)?(?: with (?:that|this))?)[!.,] *)"_s;
    static const QString announcement =
        uR"((?:here(?:'s| is| are)|below (?:is|are)|the following is|I(?:'ve| have) (?=\w+ed |rewritten ))[^\n:]{0,80}?)"
        uR"(\b(?:text|translation|version|summary|rewrite|transcript|passage|answer|result|output|response|notes))"
        uR"(s?\b[^\n:.]{0,100})"
        uR"(|here you (?:go|are)|here it is)"
        uR"(|(?:voici|hier ist|aquí (?:está|tienes)|ecco|aqui está|вот) [^\n:]{0,40}?)"
        uR"((?:tradu|übersetz|перевод|texte?o?\b|текст|résumé|resumen|zusammenfassung)[^\n:.]{0,60})"
        uR"(|(?:好的[，。！]|当然[，。！])?以下[是はが][^\n:：。]{0,40}(?:翻[译譯訳]|[译譯]文|摘要|要約)[^\n:：。]{0,20})"_s;
    static const QString continuation =
        uR"(continu(?:ing|ed) from (?:the )?(?:previous|last) (?:section|part|chunk))"_s;
    static const QString lineEnd = uR"((?= *\r?\n))"_s;
    static const QRegularExpression pattern = phrasePattern(
        uR"(^(?:(?:%1)*(?:%2)(?:[:：]|[.!。]%5)|(?:%1)+%5|(?:%3|%4)(?::\**|\.{0,3}%5|(?<=[\])]))))"_s.arg(
            greeting, announcement, partMarker(), continuation, lineEnd));
    return firstMatch(pattern, headOf(answer, phraseReach));
}

std::string_view openingLabel(std::string_view answer)
{
    static const QRegularExpression pattern = phrasePattern(
        uR"(^[*#_ ]*(?:(?:\w+ )?translation|(?:corrected|revised|translated|rewritten|edited|proofread|cleaned(?:[- ]up)?))"
        uR"( (?:text|version|transcript))(?: \([^)\n]*\))?[*_]*:[*_]*(?= *\r?\n))"_s);
    return firstMatch(pattern, headOf(answer, phraseReach));
}

std::string_view closingAccount(std::string_view answer)
{
    static const QRegularExpression pattern = phrasePattern(
        uR"((?<=\n)(?:[*#_ ]*(?:changes|corrections|edits)(?: I)? made[*_]*:[*_]*(?:\s*\n *(?:[-*•]|\d+\.) [^\n]*)+)"
        uR"(|[*_(]*note[*_]*:[*_]* (?:I (?:have )?(?:made|corrected|changed|kept|left)|no (?:changes|corrections|errors))\b[^\n]*)\z)"_s);
    return firstMatch(pattern, tailOf(answer, 8 * phraseReach));
}

bool isClosingChatter(std::string_view line)
{
    static const QRegularExpression pattern = phrasePattern(
        uR"(^(?:(?:please )?(?:let me know (?:if|whether)|feel free to (?:ask|let me know|reach out)))"
        uR"(|(?:I )?hope (?:this|that)(?: \w+)? (?:helps|is helpful)|is there anything else)"
        uR"(|(?:would you like|do you want) me to|(?:do you )?need anything else)"
        uR"(|if you(?:'d| would)? (?:need|have|want|like) [^\n]*(?:let me know|feel free|just ask|happy to))"
        uR"(|(?:%1)$))"_s.arg(partMarker()));
    return line.size() <= phraseReach && !firstMatch(pattern, line).empty();
}

std::string_view openingRefusal(std::string_view answer)
{
    static const QRegularExpression pattern = phrasePattern(
        uR"(^(?:(?:I'm |I am )?(?:so |very |really )?sorry|I apologi[sz]e|unfortunately|I'm afraid)"
        uR"(|as an AI(?: language model| assistant)?)?[,.!]? *(?:but )?)"
        uR"((?:I (?:can't|cannot|can not|won't|will not|must decline to)|I(?:'m| am) (?:unable|not able) to))"
        uR"((?: be able to)? (?:help(?! but| \w+ing)|assist|comply|fulfil+|do (?:that|this)|translate|rewrite|proofread)"
        uR"(|summari[sz]e|process|provide|generate|reproduce|(?:continue|proceed) with|complete (?:this|that|your))\b)"
        uR"(|^(?:je suis )?désolée?,? (?:mais )?je ne peux pas|^(?:es )?tut mir leid,? (?:aber )?(?:ich|dabei) kann)"
        uR"(|^lo siento,? (?:pero )?no puedo|^извините,? (?:но )?я не могу)"
        uR"(|^(?:很|非常)?(?:抱歉|对不起)[，,]? ?我(?:无法|不能)|^申し訳(?:ありません|ございません)が、[^\n。]{0,40}できません)"_s);
    return firstMatch(pattern, headOf(answer, phraseReach));
}

std::string_view admissionOfCut(std::string_view answer)
{
    static const QRegularExpression pattern = phrasePattern(
        uR"((?:I(?:'ve| have) (?:hit|reached) (?:the|my) (?:\w+ ){0,2}(?:limit|length)|I apologi[sz]e, but I've reached)"
        uR"(|I need to stop here|due to (?:length|space) (?:constraints|limit\w*)|I'll (?:need to )?continue in the next)"
        uR"(|\[(?:(?:output|text|response) )?truncated\]|\[continued\]|\[(?:the )?(?:rest|remainder) of (?:the )?\w+ [^\]\n]*\]))"
        uR"((?=[^\n]*$))"_s);
    return firstMatch(pattern, tailOf(answer, phraseReach));
}

std::string_view serviceError(std::string_view answer)
{
    static const QRegularExpression pattern = phrasePattern(
        uR"(^\W{0,3}(?:(?:error|exception)\W+)?(?:\d{3}\W+)?(?:internal server error|service unavailable|bad gateway)"
        uR"(|rate limit (?:exceeded|reached)|an? (?:unexpected |internal )?error (?:has )?occurred(?: while (?:process|generat)|\W*$)))"_s);
    return answer.size() <= phraseReach ? firstMatch(pattern, answer) : std::string_view();
}

std::string_view errorIndicator(std::string_view answer)
{
    static const QRegularExpression pattern = phrasePattern(
        uR"(^\W{0,3}(?:(?:error|exception) ?: ?time ?out|(?:(?:error|exception) ?: ?)?(?:I (?:was |am )?)?)"
        uR"((?:failed to|unable to|cannot|could not) (?:process|generate|complete))\b)"_s);
    return firstMatch(pattern, headOf(answer, phraseReach));
}

std::string_view errorLabel(std::string_view answer)
{
    static const QRegularExpression pattern = phrasePattern(uR"(^\W{0,3}(?:error|exception) ?:)"_s);
    return firstMatch(pattern, headOf(answer, phraseReach));
}

} // namespace cw
