#include "core/formats/csv/csv.h"
#include "tests/formats/all_formats.h"
#include "tests/formats/block_outline.h"
#include "tests/support/testing.h"

namespace cw::test {

class CsvTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTheSeparator()
    {
        QCOMPARE(csvSeparatorOf("a,b\n1,2\n"), ',');
        QCOMPARE(csvSeparatorOf("price, net;tax\n1,5;2,5\n3;4\n"), ';');
        QCOMPARE(csvSeparatorOf("a\tb\nx, y, z\t2\n"), '\t');
        QCOMPARE(csvSeparatorOf("a|b\r1|2\r"), '|');
        QCOMPARE(csvSeparatorOf("a,b\n\"x;y\nz;w\",2\n"), ',');
        QCOMPARE(csvSeparatorOf("sep=^\na^b,c\n1^2,3\n"), '^');
    }

    void aRowKeepsItsQuotedLineBreaks()
    {
        QCOMPARE(
            blocksOf("a;b\r\n1;\"x\n\"\"y\"\"\"\r\n\r\n2;z", csvFormat),
            u"Table(a;b\r\n1;\"x\n\"\"y\"\"\"\r\n\r\n2;z) >Record(a;b) >Record(1;\"x\n\"\"y\"\"\") >Record(2;z)"_s);
    }

    void aStrayQuoteSpoilsNoOtherRow()
    {
        QCOMPARE(blocksOf("a,b\n1,\"x\n2,\"y\"", csvFormat),
                 u"Table(a,b\n1,\"x\n2,\"y\") >Record(a,b) >Record(1,\"x) >Record(2,\"y\")"_s);
    }

    void aTitleIsNotTheHeader()
    {
        QCOMPARE(blocksOf("Sales,,\n\na,b,c\n1,2,3\n", csvFormat),
                 u"Paragraph(Sales,,) Table(a,b,c\n1,2,3) >Record(a,b,c) >Record(1,2,3)"_s);
    }

    void onlyNewFormulasAreDefused()
    {
        const std::string source = "name;sum\none;=A1+A2\ntwo;-5\nthree;x\n";
        QCOMPARE(defuseFormulas(source, source), source);
        QCOMPARE(defuseFormulas(source, "@name;sum\n\"=1;2\";=A1+A2\n\t+two;-6,5\n-2+3;=A1+A3"),
                 "'@name;sum\n\"'=1;2\";=A1+A2\n'\t+two;-6,5\n'-2+3;'=A1+A3");
    }
};

CW_REGISTER_TEST(CsvTest)

} // namespace cw::test

#include "csv_test.moc"
