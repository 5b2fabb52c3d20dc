#include "core/provider/batch_service.h"
#include "tests/provider/profiles.h"
#include "tests/support/server/model_server.h"
#include "tests/support/testing.h"

namespace cw::test {

class RemoteBatchesTest : public QObject
{
    Q_OBJECT

private slots:
    void anUploadWhoseOrderWasLostCanBeDeleted()
    {
        ModelServer server([](const SeenRequest &request) { return Response{.text = request.user}; });
        server.setBatchConduct({.ordersToLose = 2});
        ModelProfile model = profileOf("'provider':'openai','name':'gpt-4.1-mini'");
        model.baseUrl = QUrl(server.address(Protocol::OpenAi));
        const auto service = createBatchService(model, "key");
        const std::array items{BatchItem{"item", {.messages = {{Role::User, "Boats came in."}}}}};
        QVERIFY(service->submit("ours", items, {}).mayExist);
        QVERIFY(service->submit("other", items, {}).mayExist);

        const auto search = service->find({.label = "ours"}, {});
        QVERIFY(search && search->id.empty());
        QCOMPARE(server.record().textsKept, 2);
        service->discard(search->traces, {});
        QCOMPARE(server.record().textsKept, 1);
    }
};

CW_REGISTER_TEST(RemoteBatchesTest)

} // namespace cw::test

#include "remote_batches_test.moc"
