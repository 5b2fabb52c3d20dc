<?xml version="1.0" encoding="utf-8"?>
<!-- Model-translated. -->
<TS version="2.1" language="zh_CN">
  <context>
    <name>RenderedView</name>
    <message>
      <source>Earlier questions</source>
      <translation>之前的问题</translation>
    </message>
  </context>
  <context>
    <name>Tr</name>
    <message>
      <source> FILE</source>
      <translation> 文件</translation>
    </message>
    <message>
      <source> FILE...</source>
      <translation> 文件...</translation>
    </message>
    <message>
      <source> ID|--last</source>
      <translation> ID|--last</translation>
    </message>
    <message>
      <source> ID|--last FILE</source>
      <translation> ID|--last 文件</translation>
    </message>
    <message>
      <source> ID|--last QUESTION</source>
      <translation> ID|--last 问题</translation>
    </message>
    <message>
      <source> REQUEST [FILE...]</source>
      <translation> 请求 [文件...]</translation>
    </message>
    <message>
      <source> SOURCE RESULT</source>
      <translation> 原文 结果</translation>
    </message>
    <message>
      <source> [FILE]</source>
      <translation> [文件]</translation>
    </message>
    <message>
      <source> [MODEL]</source>
      <translation> [模型]</translation>
    </message>
    <message>
      <source>$%1</source>
      <comment>US dollars</comment>
      <translation>$%1</translation>
    </message>
    <message>
      <source>%1 (%2)</source>
      <translation>%1（%2）</translation>
    </message>
    <message>
      <source>%1 It is read from CHUNKWRIGHT_DOCUMENT_PASSWORD.</source>
      <translation>%1密码从 CHUNKWRIGHT_DOCUMENT_PASSWORD 读取。</translation>
    </message>
    <message>
      <source>%1 It is read from CHUNKWRIGHT_PASSPHRASE.</source>
      <translation>%1口令从 CHUNKWRIGHT_PASSPHRASE 读取。</translation>
    </message>
    <message>
      <source>%1 The estimate assumes that no stored answer is reused.</source>
      <translation>%1 估算时假定不复用任何已保存的回答。</translation>
    </message>
    <message>
      <source>%1 The run waits for it.</source>
      <translation>%1 运行将等待其恢复。</translation>
    </message>
    <message>
      <source>%1 [Missing: %2]</source>
      <translation>%1 [缺失：%2]</translation>
    </message>
    <message>
      <source>%1 and %2 go together; set both or neither.</source>
      <translation>%1 和 %2 须同时使用；请都设置，或都不设置。</translation>
    </message>
    <message numerus="yes">
      <source>%1 and %Ln other file(s)</source>
      <translation>
        <numerusform>%1 及另外 %Ln 个文件</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 answered by %2 in %3</source>
      <translation>%1 由 %2 回答，用时 %3</translation>
    </message>
    <message>
      <source>%1 answered in %2</source>
      <translation>%1 已回答，用时 %2</translation>
    </message>
    <message>
      <source>%1 answered in a batch</source>
      <translation>%1 已在批处理中得到回答</translation>
    </message>
    <message>
      <source>%1 applies only to a rewrite, such as a translation; leave it out, or choose another task.</source>
      <translation>%1 仅适用于改写（如翻译）；请去掉它或另选任务。</translation>
    </message>
    <message>
      <source>%1 applies only to a summary or a question; leave it out, or choose another task.</source>
      <translation>%1 仅适用于摘要或提问；请去掉它或另选任务。</translation>
    </message>
    <message>
      <source>%1 applies only to the preset “ask”; leave it out, or choose that task.</source>
      <translation>%1 仅适用于预设“ask”；请去掉它，或选择该任务。</translation>
    </message>
    <message>
      <source>%1 applies only to the preset “extract”; leave it out, or choose that task.</source>
      <translation>%1 仅适用于预设“extract”；请去掉它或选择该任务。</translation>
    </message>
    <message>
      <source>%1 asked for again</source>
      <translation>%1 处已重新请求</translation>
    </message>
    <message>
      <source>%1 cannot be “%2”; use %3.</source>
      <translation>%1 不能为“%2”；请使用：%3。</translation>
    </message>
    <message>
      <source>%1 cannot change within a session; start a new run, which reuses the answers that still apply.</source>
      <translation>会话中途不能更改 %1；请开始新的运行，仍然适用的回答会被复用。</translation>
    </message>
    <message>
      <source>%1 does not offer that model or path (%2); check model.name and model.base_url.</source>
      <translation>%1 不提供该模型或路径（%2）；请检查 model.name 和 model.base_url。</translation>
    </message>
    <message>
      <source>%1 does not take that model or one of its parameters (%2); check model.name and the other model settings.</source>
      <translation>%1 不接受该模型或其某个参数（%2）；请检查 model.name 和其他模型设置。</translation>
    </message>
    <message>
      <source>%1 does not take the schema for the answer (%2); turn off model.send_schema.</source>
      <translation>%1 不接受回答的架构（%2）；请关闭 model.send_schema。</translation>
    </message>
    <message>
      <source>%1 done</source>
      <translation>已完成 %1</translation>
    </message>
    <message>
      <source>%1 failed: %2</source>
      <translation>%1 失败：%2</translation>
    </message>
    <message>
      <source>%1 h %2 min</source>
      <translation>%1 小时 %2 分</translation>
    </message>
    <message>
      <source>%1 had a fault of its own (%2); try again later.</source>
      <translation>%1 发生内部故障（%2）；请稍后重试。</translation>
    </message>
    <message numerus="yes">
      <source>%1 has taken a batch of %Ln request(s), and answers within a day. You can quit, and resume later.</source>
      <translation>
        <numerusform>%1 已接收含 %Ln 个请求的批处理，将在一天内回答。您可以先退出，稍后继续。</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 holds a user name or password; take it out of the address.</source>
      <translation>%1 含有用户名或密码；请将其从地址中移除。</translation>
    </message>
    <message>
      <source>%1 holds a user name, password or token; give them in CHUNKWRIGHT_QUEUE_USER and CHUNKWRIGHT_QUEUE_PASSWORD, or in CHUNKWRIGHT_QUEUE_TOKEN.</source>
      <translation>%1 含有用户名、密码或令牌；请改用 CHUNKWRIGHT_QUEUE_USER 和 CHUNKWRIGHT_QUEUE_PASSWORD，或 CHUNKWRIGHT_QUEUE_TOKEN 提供。</translation>
    </message>
    <message>
      <source>%1 is %2, which does not fit %3</source>
      <translation>%1 的值为 %2，不符合 %3</translation>
    </message>
    <message>
      <source>%1 is asked for again: %2</source>
      <translation>%1 将重新请求：%2</translation>
    </message>
    <message>
      <source>%1 is continued: %2</source>
      <translation>%1 将续写：%2</translation>
    </message>
    <message>
      <source>%1 is missing</source>
      <translation>缺少 %1</translation>
    </message>
    <message>
      <source>%1 is not valid JSON: %2; correct it.</source>
      <translation>%1 不是有效的 JSON：%2；请更正。</translation>
    </message>
    <message>
      <source>%1 is split in two: %2</source>
      <translation>%1 拆分为两部分：%2</translation>
    </message>
    <message>
      <source>%1 is tried again in %2: %3</source>
      <translation>%1 将在 %2后重试：%3</translation>
    </message>
    <message numerus="yes">
      <source>%1 is working on a batch of %Ln request(s); resume to collect the answers.</source>
      <translation>
        <numerusform>%1 正在处理含 %Ln 个请求的批处理；继续运行即可取回回答。</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 left</source>
      <translation>剩余 %1</translation>
    </message>
    <message>
      <source>%1 min</source>
      <translation>%1 分钟</translation>
    </message>
    <message>
      <source>%1 min %2 s</source>
      <translation>%1 分 %2 秒</translation>
    </message>
    <message>
      <source>%1 ms</source>
      <translation>%1 毫秒</translation>
    </message>
    <message>
      <source>%1 needs a look: %2</source>
      <translation>%1 需要复核：%2</translation>
    </message>
    <message>
      <source>%1 needs an API key; enter one in the window or set %2.</source>
      <translation>%1 需要 API 密钥；请在窗口中输入，或设置 %2。</translation>
    </message>
    <message>
      <source>%1 no longer lists “%2”; choose another model.</source>
      <translation>%1 不再提供“%2”；请选择其他模型。</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1/%2</translation>
    </message>
    <message>
      <source>%1 of %2 chunks are answered. To go on: chunkwright-cli resume %3</source>
      <translation>已回答 %1/%2 个分块。要继续：chunkwright-cli resume %3</translation>
    </message>
    <message>
      <source>%1 of %2 requests a minute</source>
      <translation>每分钟 %1/%2 个请求</translation>
    </message>
    <message numerus="yes">
      <source>%1 of %Ln model-written question(s) had a quote that is in the text.</source>
      <translation>
        <numerusform>模型写的 %Ln 个问题中，%1 个的引文在文本中。</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 of about %2</source>
      <translation>%1/约 %2</translation>
    </message>
    <message>
      <source>%1 of “%2”</source>
      <translation>“%2”的%1</translation>
    </message>
    <message>
      <source>%1 redirects to another address (%2), where a key must not follow; set model.base_url to the final one.</source>
      <translation>%1 重定向到了其他地址（%2），而密钥不得随之转发；请将 model.base_url 设为最终地址。</translation>
    </message>
    <message>
      <source>%1 refused the API key (%2); correct it in the window or in %3.</source>
      <translation>%1 拒绝了 API 密钥（%2）；请在窗口或 %3 中更正。</translation>
    </message>
    <message>
      <source>%1 rejected the request (%2); check the model’s settings, or try another model.</source>
      <translation>%1 拒绝了请求（%2）；请检查模型设置，或换用其他模型。</translation>
    </message>
    <message>
      <source>%1 reused a stored answer</source>
      <translation>%1 复用了已存储的回答</translation>
    </message>
    <message>
      <source>%1 s</source>
      <translation>%1 秒</translation>
    </message>
    <message>
      <source>%1 to look at</source>
      <translation>%1 处待查看</translation>
    </message>
    <message>
      <source>%1 wants an API key (%2); enter one in the window or set %3.</source>
      <translation>%1 要求提供 API 密钥（%2）；请在窗口中输入，或设置 %3。</translation>
    </message>
    <message>
      <source>%1 wants the id of one of the key’s workspaces (%2); set model.workspace.</source>
      <translation>%1 需要该密钥的某个工作区 ID（%2）；请设置 model.workspace。</translation>
    </message>
    <message>
      <source>%1%</source>
      <translation>%1%</translation>
    </message>
    <message>
      <source>%1, %2</source>
      <comment>a file, and a place in it</comment>
      <translation>%1，%2</translation>
    </message>
    <message>
      <source>%1, of which %2 from the cache</source>
      <translation>%1，其中 %2 来自缓存</translation>
    </message>
    <message>
      <source>%1, of which %2 reasoning</source>
      <translation>%1，其中 %2 用于推理</translation>
    </message>
    <message>
      <source>%1, without quotation marks</source>
      <translation>%1（不加引号）</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1：%2</translation>
    </message>
    <message>
      <source>%1: “%2”</source>
      <translation>%1：“%2”</translation>
    </message>
    <message>
      <source>%1M</source>
      <comment>millions</comment>
      <translation>%1M</translation>
    </message>
    <message>
      <source>%1k</source>
      <comment>thousands</comment>
      <translation>%1k</translation>
    </message>
    <message numerus="yes">
      <source>%Ln cell(s) reviewed</source>
      <translation>
        <numerusform>已审阅 %Ln 个单元格</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln changed row(s) found no place in this result: %1</source>
      <translation>
        <numerusform>有 %Ln 个已修改的行在此结果中找不到位置：%1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s) in %1</source>
      <translation>
        <numerusform>%Ln 个分块，用时 %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln combination(s) left out. %1</source>
      <translation>
        <numerusform>已略过 %Ln 个组合。%1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln conflict(s)</source>
      <translation>
        <numerusform>%Ln 处冲突</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln earlier edit(s) found no place in “%1”; each stays in the session in which it was made.</source>
      <translation>
        <numerusform>有 %Ln 处先前的修改在“%1”中找不到位置；它们仍保留在各自所属的会话中。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln failed</source>
      <translation>
        <numerusform>%Ln 个失败</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln gap(s)</source>
      <translation>
        <numerusform>%Ln 处缺失</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln had been changed here too; look for the flags.</source>
      <translation>
        <numerusform>其中 %Ln 个在此处也被修改过；请查看标记。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln inferred value(s)</source>
      <translation>
        <numerusform>%Ln 个推断值</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln paragraph(s) paired.</source>
      <translation>
        <numerusform>已对齐 %Ln 个段落。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln passage(s) did not fit, or stood at a slant. The rest is after the last page. See these pages: %1.</source>
      <translation>
        <numerusform>有 %Ln 段文字放不下或是倾斜的，其余部分在最后一页之后。请查看以下页面：%1。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln piece(s) of code, ids or protected text stay as they are, such as %1.</source>
      <translation>
        <numerusform>%Ln 处代码、标识符或受保护的文本保持原样，例如 %1。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s) for other files left aside.</source>
      <translation>
        <numerusform>已略过 %Ln 个针对其他文件的问题。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s) left aside whose quote is not in the text, such as “%1”.</source>
      <translation>
        <numerusform>已略过 %Ln 个引文不在文本中的问题，例如“%1”。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s) written by a model.</source>
      <translation>
        <numerusform>%Ln 个问题由模型撰写。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln repeat(s)</source>
      <comment>requests that were sent again</comment>
      <translation>
        <numerusform>重发 %Ln 次</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s) in the last minute</source>
      <translation>
        <numerusform>最近一分钟 %Ln 个请求</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln reused</source>
      <translation>
        <numerusform>复用 %Ln 个</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln row(s)</source>
      <translation>
        <numerusform>%Ln 行</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln sentence(s) compared</source>
      <translation>
        <numerusform>已比对 %Ln 个句子</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln statement(s) checked</source>
      <translation>
        <numerusform>已核对 %Ln 条陈述</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln step(s) failed; resume to try again, with another model if need be.</source>
      <translation>
        <numerusform>%Ln 个步骤失败；继续即可重试，必要时可换用其他模型。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln term(s) of the glossary matched nowhere: %1</source>
      <translation>
        <numerusform>术语表中有 %Ln 个术语未在任何位置出现：%1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln text(s) too long for “%1” got the mean of the vectors of their parts.</source>
      <translation>
        <numerusform>%Ln 段文本对“%1”而言过长，已取其各部分向量的平均值。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln unit(s) taken from the reviewer.</source>
      <translation>
        <numerusform>已从审校者处导入 %Ln 个单元。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln unverified value(s)</source>
      <translation>
        <numerusform>%Ln 个未核实的值</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln value(s) checked</source>
      <translation>
        <numerusform>已核对 %Ln 个值</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln webhook event(s) could not be delivered; check monitoring.webhooks.</source>
      <translation>
        <numerusform>%Ln 个 Webhook 事件未能送达；请检查 monitoring.webhooks。</numerusform>
      </translation>
    </message>
    <message>
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>、</translation>
    </message>
    <message>
      <source>--bilingual, --track-changes, --review-table and --reflow each lay out the result; give only one.</source>
      <translation>--bilingual、--track-changes、--review-table 和 --reflow 都决定结果的版式；请只指定一个。</translation>
    </message>
    <message>
      <source>--count needs a number from 1 to 65535.</source>
      <translation>--count 需要 1 到 65535 之间的数。</translation>
    </message>
    <message>
      <source>--fields and --schema both say what to extract; give only one.</source>
      <translation>--fields 和 --schema 都用于指定提取内容；请只用其一。</translation>
    </message>
    <message>
      <source>--port needs a number up to 65535; 0 takes any that is free.</source>
      <translation>--port 需要不超过 65535 的数字；0 表示任一空闲端口。</translation>
    </message>
    <message>
      <source>--priority names “%1”, which does not exist; check the name.</source>
      <translation>--priority 指定的“%1”不存在；请检查名称。</translation>
    </message>
    <message>
      <source>--priority names “%1”, which is not among the documents; check the name.</source>
      <translation>--priority 指定的“%1”不在这些文档中；请检查名称。</translation>
    </message>
    <message>
      <source>--stats prints no chunks to add --vectors to; give only one.</source>
      <translation>--stats 不输出分块，无法添加 --vectors；请只给出一个。</translation>
    </message>
    <message>
      <source>--track-changes writes a DOCX or ODT source back in its own format; name such a source, and a file or folder with -o.</source>
      <translation>--track-changes 会把 DOCX 或 ODT 原文按其自身格式写回；请指定这样的原文，并用 -o 指定文件或文件夹。</translation>
    </message>
    <message>
      <source>10 minutes; 4 hours for a local server</source>
      <translation>10 分钟；本地服务器为 4 小时</translation>
    </message>
    <message>
      <source>2,000 for a rewrite, else 8,000</source>
      <translation>改写为 2,000，其他为 8,000</translation>
    </message>
    <message>
      <source>5; 1 for Ollama</source>
      <translation>5；Ollama 为 1</translation>
    </message>
    <message>
      <source>A NATS .creds file. A password or a token is taken from the environment.</source>
      <translation>NATS 的 .creds 文件。密码或令牌从环境变量读取。</translation>
    </message>
    <message>
      <source>A NATS broker, as nats://HOST:PORT or tls://HOST:PORT. Requests then go to the workers there, and this machine needs no key.</source>
      <translation>NATS 消息代理，格式为 nats://HOST:PORT 或 tls://HOST:PORT。请求将交给那里的工作节点，本机无需密钥。</translation>
    </message>
    <message>
      <source>A PEM file of certificates to trust for the broker, besides the system’s.</source>
      <translation>PEM 文件，内含除系统证书之外、用于信任消息代理的证书。</translation>
    </message>
    <message>
      <source>A PEM file with that certificate’s private key.</source>
      <translation>PEM 文件，内含该证书的私钥。</translation>
    </message>
    <message>
      <source>A PEM file with this machine’s certificate, for a broker that asks for one.</source>
      <translation>PEM 文件，内含本机的证书，供要求证书的消息代理使用。</translation>
    </message>
    <message>
      <source>A batch for “%1” is still at %2; collect or cancel it with that model before you choose another.</source>
      <translation>“%1”的批处理仍在 %2；请先用该模型取回或取消，再选择其他模型。</translation>
    </message>
    <message>
      <source>A batch is still waiting; collect or cancel it before you turn off execution.batch.</source>
      <translation>仍有批处理在等待；请先取回或取消，再关闭 execution.batch。</translation>
    </message>
    <message>
      <source>A code fence round the answer was taken off.</source>
      <translation>已去除回答两端的代码围栏。</translation>
    </message>
    <message>
      <source>A cut splits the answer.</source>
      <translation>一处切分把答案分开了。</translation>
    </message>
    <message>
      <source>A cut there would leave a chunk empty; put it inside the text.</source>
      <translation>在此处切分会产生空分块；请将切分点放在文本内部。</translation>
    </message>
    <message>
      <source>A document whose elements lie deeper inside each other is refused.</source>
      <translation>元素嵌套超过此深度的文档会被拒绝。</translation>
    </message>
    <message>
      <source>A field has no name; give it one.</source>
      <translation>有一个字段没有名称；请为其命名。</translation>
    </message>
    <message>
      <source>A follow-up needs a session that has answered a question; choose one, or resume it.</source>
      <translation>追问需要一个已回答问题的会话；请选择一个，或继续该会话。</translation>
    </message>
    <message>
      <source>A hard cap on a session, over all its resumes. No request starts unless its worst case still fits.</source>
      <translation>一个会话的硬性上限，含历次继续的费用。请求只有在最坏情况下也不超限时才会发起。</translation>
    </message>
    <message>
      <source>A known service or local server. It supplies the provider and the address.</source>
      <translation>已知的服务或本地服务器，用于确定提供商和地址。</translation>
    </message>
    <message>
      <source>A larger file is refused before it is read, and so is a file with more text.</source>
      <translation>超过此大小的文件在读取前即被拒绝，文本量超过此值的文件也会被拒绝。</translation>
    </message>
    <message>
      <source>A long answer</source>
      <translation>长篇回答</translation>
    </message>
    <message>
      <source>A long answer from the documents</source>
      <translation>依据文档的长篇回答</translation>
    </message>
    <message>
      <source>A long answer has one request; name only one.</source>
      <translation>长篇回答只能有一个请求；请只指定一个。</translation>
    </message>
    <message>
      <source>A longer answer is flagged.</source>
      <translation>长于此值的回答会被标为存疑。</translation>
    </message>
    <message>
      <source>A longer text is embedded in parts, whose vectors are averaged.</source>
      <translation>更长的文本会分段嵌入，再对向量取平均。</translation>
    </message>
    <message>
      <source>A memory needs a target language; give one with --language or task.target_language.</source>
      <translation>翻译记忆库需要目标语言；请用 --language 或 task.target_language 指定。</translation>
    </message>
    <message>
      <source>A merge needs a look.</source>
      <translation>有一次合并需要复核。</translation>
    </message>
    <message>
      <source>A message has content that is not text; send text only.</source>
      <translation>有一条消息含非文本内容；请只发送文本。</translation>
    </message>
    <message>
      <source>A message has the role “%1”; use system, user, assistant or tool.</source>
      <translation>有一条消息的角色为“%1”；请使用 system、user、assistant 或 tool。</translation>
    </message>
    <message>
      <source>A message in the queue was dropped, as %1.</source>
      <translation>队列中的一条消息已被丢弃，因为%1。</translation>
    </message>
    <message>
      <source>A model on this computer needs llama.cpp; install its llama-server, or use Chunkwright’s download for Linux, which has it.</source>
      <translation>本机模型需要 llama.cpp；请安装其 llama-server，或使用自带它的 Chunkwright Linux 下载包。</translation>
    </message>
    <message>
      <source>A new text does not fit the formatting of its paragraph; export in another format.</source>
      <translation>有一处新文本与所在段落的格式不匹配；请导出为其他格式。</translation>
    </message>
    <message>
      <source>A part of the attachment “%1” could not be read.</source>
      <translation>附件“%1”的一部分无法读取。</translation>
    </message>
    <message>
      <source>A part of the file is damaged, so a rewrite cannot be saved in its format.</source>
      <translation>文件有一部分已损坏，因此无法按原格式保存改写。</translation>
    </message>
    <message>
      <source>A part of the reply from %1 could not be read; try again.</source>
      <translation>%1 的响应有一部分无法解析；请重试。</translation>
    </message>
    <message>
      <source>A part of “%1” seems to be missing.</source>
      <translation>“%1”似乎缺少一部分。</translation>
    </message>
    <message>
      <source>A preset needs a name; type one.</source>
      <translation>预设需要名称；请输入名称。</translation>
    </message>
    <message>
      <source>A ready-made job. Your instruction is added to its prompt.</source>
      <translation>现成的任务。您的指令会添加到其提示词中。</translation>
    </message>
    <message>
      <source>A record in the store “%1” is damaged; restore the store from a backup, or delete that session.</source>
      <translation>存储库“%1”中有一条记录已损坏；请从备份恢复存储库，或删除该会话。</translation>
    </message>
    <message>
      <source>A reply that grows past this is broken off.</source>
      <translation>响应超过此大小即被中断。</translation>
    </message>
    <message>
      <source>A request fails when nothing arrives for this long. A long answer is not cut short.</source>
      <translation>在此时间内未收到任何数据，请求即告失败。较长的回答不会因此被截断。</translation>
    </message>
    <message>
      <source>A request was dropped, as its run no longer answers.</source>
      <translation>一个请求已被丢弃，因为其所属的运行不再响应。</translation>
    </message>
    <message>
      <source>A rewrite goes back into “%1” only with task.keep_structure on and chunking.overlap_mode set to context; change those, or end the name in .txt.</source>
      <translation>只有开启 task.keep_structure 且 chunking.overlap_mode 设为 context 时，改写才能写回“%1”；请更改这些设置，或让文件名以 .txt 结尾。</translation>
    </message>
    <message>
      <source>A rewrite sends only the words of a formatted document, under numbered markers, so that they can go back into its own format.</source>
      <translation>改写带格式的文档时，只发送文字并附上编号标记，以便写回原有格式。</translation>
    </message>
    <message>
      <source>A search sends only the passages that best match the words of a question. It costs less, and cannot show that something is absent.</source>
      <translation>搜索只发送与问题用词最匹配的段落。费用更低，但无法证明某内容不存在。</translation>
    </message>
    <message>
      <source>A second reading finds fault with “%1”: %2</source>
      <translation>复读发现“%1”有误：%2</translation>
    </message>
    <message>
      <source>A shorter answer is in doubt, where the task and the source call for more.</source>
      <translation>若任务和原文需要更长的回答，短于此值的回答会被视为可疑。</translation>
    </message>
    <message>
      <source>A smaller last chunk is merged or evened out with the one before. In the unit of the size.</source>
      <translation>末尾分块小于此值时，会并入上一个分块或与之均分。单位与大小相同。</translation>
    </message>
    <message>
      <source>A sweep has at most %1 combinations; give fewer values.</source>
      <translation>一次扫描最多 %1 个组合；请减少取值。</translation>
    </message>
    <message>
      <source>A table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>A table cannot be written as .%1; end the name in .xlsx, .csv, .tsv or .json.</source>
      <translation>表格不能写为 .%1；请以 .xlsx、.csv、.tsv 或 .json 结尾。</translation>
    </message>
    <message>
      <source>A table for a reviewer</source>
      <translation>审校用表格</translation>
    </message>
    <message>
      <source>A table for a reviewer is a Word document; write it to a file that ends in .docx.</source>
      <translation>审校用表格是 Word 文档；请写入以 .docx 结尾的文件。</translation>
    </message>
    <message>
      <source>A translation needs a language; give one with --language or task.target_language.</source>
      <translation>翻译需要目标语言；请用 --language 或 task.target_language 指定。</translation>
    </message>
    <message>
      <source>A worker is back.</source>
      <translation>有工作节点已恢复。</translation>
    </message>
    <message>
      <source>ADDRESS</source>
      <translation>地址</translation>
    </message>
    <message>
      <source>API key</source>
      <translation>API 密钥</translation>
    </message>
    <message>
      <source>Adaptive</source>
      <translation>自适应</translation>
    </message>
    <message>
      <source>Adaptive starts every chunk whose context is ready. Sequential runs one at a time. Parallel leaves out context that would need an earlier answer.</source>
      <translation>“自适应”会启动所有上下文已就绪的分块。“顺序”每次运行一个。“并行”会略去依赖先前回答的上下文。</translation>
    </message>
    <message>
      <source>Added to the output limit of each request, since reasoning uses that limit up.</source>
      <translation>推理会占用输出上限，因此将此值加到每个请求的输出上限中。</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>地址</translation>
    </message>
    <message>
      <source>Addresses that are told of each event of a run. They get figures, never the document’s text.</source>
      <translation>接收运行中各个事件通知的地址。只发送统计数据，绝不发送文档文本。</translation>
    </message>
    <message>
      <source>Adds each chunk’s embedding.</source>
      <translation>添加每个分块的向量。</translation>
    </message>
    <message>
      <source>After a rate-limit error, sends less for a while, and then speeds up again.</source>
      <translation>出现速率限制错误后，暂时减少发送量，之后再提速。</translation>
    </message>
    <message>
      <source>After this many failed requests in a row, the run pauses and probes until the provider is back.</source>
      <translation>请求连续失败达到此次数后，运行会暂停并不断探测，直到提供商恢复。</translation>
    </message>
    <message>
      <source>After this, logs go, and so do the prompts and failed replies of finished sessions. Sources, answers and the ledger stay until you delete them.</source>
      <translation>到期后将删除日志，以及已完成会话的提示词和失败的响应。原文、回答和账目会一直保留，直到您将其删除。</translation>
    </message>
    <message>
      <source>All documents</source>
      <translation>所有文档</translation>
    </message>
    <message>
      <source>All of “%1” is left out; keep at least one page or section.</source>
      <translation>“%1”的全部内容都被排除了；请至少保留一页或一个章节。</translation>
    </message>
    <message>
      <source>Also asks again for the chunks that need a look.</source>
      <translation>同时重新请求需要复核的分块。</translation>
    </message>
    <message>
      <source>An Office or EPUB file that unpacks to more is refused.</source>
      <translation>解压后超过此大小的 Office 或 EPUB 文件会被拒绝。</translation>
    </message>
    <message>
      <source>An outage or a demanded wait longer than this stops the run, which can be resumed.</source>
      <translation>服务故障或被要求等待的时间超过此值时，运行会停止，之后可以继续。</translation>
    </message>
    <message>
      <source>An overlap of %1 is more than half the chunk size; lower chunking.overlap to %2 or less, or raise chunking.size.</source>
      <translation>重叠量 %1 超过了分块大小的一半；请将 chunking.overlap 调低到 %2 或以下，或调高 chunking.size。</translation>
    </message>
    <message>
      <source>Android strings</source>
      <translation>Android 字符串</translation>
    </message>
    <message>
      <source>Another Chunkwright is downloading this model; wait for it.</source>
      <translation>另一个 Chunkwright 正在下载此模型；请等待其完成。</translation>
    </message>
    <message>
      <source>Another program keeps the store “%1” locked; close it and try again.</source>
      <translation>存储库“%1”被其他程序锁定；请关闭该程序后重试。</translation>
    </message>
    <message>
      <source>Answer for each chunk</source>
      <translation>逐个分块回答</translation>
    </message>
    <message>
      <source>Answered a request in %1.</source>
      <translation>已回答一个请求，用时 %1。</translation>
    </message>
    <message>
      <source>Answers POST /api/chat over HTTP.</source>
      <translation>通过 HTTP 响应 POST /api/chat。</translation>
    </message>
    <message>
      <source>Answers a question from the best passages alone, which costs less.</source>
      <translation>仅依据最相关的段落回答，费用更低。</translation>
    </message>
    <message>
      <source>Answers requests from execution.queue, with its own model and key.</source>
      <translation>用自己的模型和密钥回答来自 execution.queue 的请求。</translation>
    </message>
    <message>
      <source>Anthropic</source>
      <translation>Anthropic</translation>
    </message>
    <message>
      <source>Anthropic’s workspace</source>
      <translation>Anthropic 工作区</translation>
    </message>
    <message>
      <source>Approximate</source>
      <translation>近似</translation>
    </message>
    <message>
      <source>Arabic (windows-1256)</source>
      <translation>阿拉伯文（windows-1256）</translation>
    </message>
    <message>
      <source>As Tesseract names them, such as deu+fra.</source>
      <translation>使用 Tesseract 的语言名称，如 deu+fra。</translation>
    </message>
    <message>
      <source>As a batch</source>
      <translation>批处理</translation>
    </message>
    <message>
      <source>As for model.base_url.</source>
      <translation>与 model.base_url 相同。</translation>
    </message>
    <message>
      <source>Ask a question</source>
      <translation>提问</translation>
    </message>
    <message>
      <source>Ask for token counts</source>
      <translation>请求词元计数</translation>
    </message>
    <message>
      <source>Asks for shorter vectors, which only some models can give.</source>
      <translation>请求更短的向量，仅部分模型支持。</translation>
    </message>
    <message>
      <source>Asks the provider for its models, which also tests the connection.</source>
      <translation>向提供商查询模型列表，同时测试连接。</translation>
    </message>
    <message>
      <source>Asks the same documents a question that builds on an earlier one.</source>
      <translation>在之前问题的基础上，对同一批文档继续提问。</translation>
    </message>
    <message>
      <source>At once</source>
      <translation>并发数</translation>
    </message>
    <message>
      <source>Attachment</source>
      <translation>附件</translation>
    </message>
    <message>
      <source>Attempts</source>
      <translation>尝试次数</translation>
    </message>
    <message>
      <source>Azure has an address for each customer; set model.base_url to yours, such as https://NAME.openai.azure.com/openai/v1.</source>
      <translation>Azure 为每位客户提供单独的地址；请将 model.base_url 设为您的地址，如 https://NAME.openai.azure.com/openai/v1。</translation>
    </message>
    <message>
      <source>BPE over characters, as SentencePiece does</source>
      <translation>类似 SentencePiece 的字符级 BPE</translation>
    </message>
    <message>
      <source>Backoff</source>
      <translation>退避</translation>
    </message>
    <message>
      <source>Baltic (windows-1257)</source>
      <translation>波罗的海（windows-1257）</translation>
    </message>
    <message>
      <source>Before a passage</source>
      <translation>段落前缀</translation>
    </message>
    <message>
      <source>Before a question</source>
      <translation>问题前缀</translation>
    </message>
    <message>
      <source>Bilingual</source>
      <translation>双语对照</translation>
    </message>
    <message>
      <source>Both</source>
      <translation>两者</translation>
    </message>
    <message>
      <source>Brief</source>
      <translation>总体要求</translation>
    </message>
    <message>
      <source>Brief for %1</source>
      <translation>%1 的总体要求</translation>
    </message>
    <message>
      <source>Brings the catalogue up to date from LiteLLM’s table, or a copy of it.</source>
      <translation>根据 LiteLLM 的表格或其副本更新目录。</translation>
    </message>
    <message>
      <source>Broker’s authority</source>
      <translation>消息代理的证书机构</translation>
    </message>
    <message>
      <source>Budget</source>
      <translation>预算</translation>
    </message>
    <message>
      <source>CHUNKS</source>
      <translation>分块</translation>
    </message>
    <message>
      <source>CONTEXT</source>
      <translation>上下文</translation>
    </message>
    <message>
      <source>COST</source>
      <translation>费用</translation>
    </message>
    <message>
      <source>CSV table</source>
      <translation>CSV 表格</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>已取消</translation>
    </message>
    <message>
      <source>Cancels the session’s batch, and keeps the answers that it has.</source>
      <translation>取消会话的批处理，并保留已有的回答。</translation>
    </message>
    <message>
      <source>Cells that a formula or a list of choices looks for stay as they are, such as “%1”.</source>
      <translation>公式或选项列表所查找的单元格保持原样，例如“%1”。</translation>
    </message>
    <message>
      <source>Central European (windows-1250)</source>
      <translation>中欧（windows-1250）</translation>
    </message>
    <message>
      <source>Certificate’s key</source>
      <translation>证书私钥</translation>
    </message>
    <message>
      <source>Change the column “Result”, with or without tracked changes, and write remarks under “Comment”. Leave the keys as they are.</source>
      <translation>请修改“结果”列（可开启或不开启修订），并把意见写在“批注”列。请勿改动编号。</translation>
    </message>
    <message>
      <source>Changes one setting. The value is JSON, or else plain text.</source>
      <translation>更改一项设置。值按 JSON 解析，否则视为纯文本。</translation>
    </message>
    <message>
      <source>Character</source>
      <translation>字符</translation>
    </message>
    <message>
      <source>Check answers</source>
      <translation>检查回答</translation>
    </message>
    <message>
      <source>Check of “%1”</source>
      <translation>“%1”的检查</translation>
    </message>
    <message>
      <source>Check seams</source>
      <translation>检查衔接</translation>
    </message>
    <message>
      <source>Checks</source>
      <translation>检查</translation>
    </message>
    <message>
      <source>Checks that an answer follows on from the one before.</source>
      <translation>检查回答是否与上一个回答衔接。</translation>
    </message>
    <message>
      <source>Chosen</source>
      <translation>手动指定</translation>
    </message>
    <message>
      <source>Chunk %1</source>
      <translation>分块 %1</translation>
    </message>
    <message>
      <source>Chunk %1: %2</source>
      <translation>分块 %1：%2</translation>
    </message>
    <message>
      <source>Chunking</source>
      <translation>分块</translation>
    </message>
    <message>
      <source>Chunking was cancelled.</source>
      <translation>已取消分块。</translation>
    </message>
    <message>
      <source>Chunks answered</source>
      <translation>已回答的分块</translation>
    </message>
    <message>
      <source>Chunks are also kept within %1 tokens to fit %2.</source>
      <translation>为适应%2，分块还被限制在 %1 个词元以内。</translation>
    </message>
    <message>
      <source>Chunks cannot be run again together with what is built on them; run the chunks first.</source>
      <translation>分块不能与依赖它们的步骤一起重新运行；请先运行分块。</translation>
    </message>
    <message>
      <source>Chunks that do not follow on from the one before: %1.</source>
      <translation>与前文不衔接的分块：%1。</translation>
    </message>
    <message>
      <source>Chunks that need a look: %1.</source>
      <translation>需要复核的分块：%1。</translation>
    </message>
    <message>
      <source>Chunks with an empty answer: %1.</source>
      <translation>回答为空的分块：%1。</translation>
    </message>
    <message>
      <source>Chunks with no answer: %1.</source>
      <translation>没有回答的分块：%1。</translation>
    </message>
    <message>
      <source>Clean a transcript</source>
      <translation>整理转录稿</translation>
    </message>
    <message>
      <source>Cleans and checks each answer. Even when off, an answer that is empty, or that the provider reports as cut off or refused, is not accepted.</source>
      <translation>清理并检查每个回答。即使关闭，也不会接受空回答，或提供商报告为被截断或被拒绝的回答。</translation>
    </message>
    <message>
      <source>Code block</source>
      <translation>代码块</translation>
    </message>
    <message>
      <source>Columns to rewrite</source>
      <translation>要改写的列</translation>
    </message>
    <message>
      <source>Comment</source>
      <translation>批注</translation>
    </message>
    <message>
      <source>Compares a translation with its source, with no model.</source>
      <translation>比对译文与原文，不使用模型。</translation>
    </message>
    <message>
      <source>Compress old sessions</source>
      <translation>压缩旧会话</translation>
    </message>
    <message>
      <source>Compresses sessions that have not been touched for a day.</source>
      <translation>压缩已有一天未使用的会话。</translation>
    </message>
    <message>
      <source>Connection</source>
      <translation>连接</translation>
    </message>
    <message>
      <source>Constant</source>
      <translation>固定</translation>
    </message>
    <message>
      <source>Content</source>
      <translation>内容</translation>
    </message>
    <message>
      <source>Context</source>
      <translation>上下文</translation>
    </message>
    <message>
      <source>Context is only read. Content is answered twice, and the repeat is then taken out of the result.</source>
      <translation>“上下文”仅供阅读。“内容”会被回答两次，之后从结果中去除重复部分。</translation>
    </message>
    <message>
      <source>Context window</source>
      <translation>上下文窗口</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>费用</translation>
    </message>
    <message>
      <source>Could not connect to %1 (%2); check the network, the proxy and model.base_url.</source>
      <translation>无法连接到 %1（%2）；请检查网络、代理和 model.base_url。</translation>
    </message>
    <message>
      <source>Could not connect to %1 (%2); start the server, or correct model.base_url.</source>
      <translation>无法连接到 %1（%2）；请启动服务器，或更正 model.base_url。</translation>
    </message>
    <message>
      <source>Credentials file</source>
      <translation>凭据文件</translation>
    </message>
    <message>
      <source>Cut %</source>
      <translation>被切分 %</translation>
    </message>
    <message>
      <source>Cut at</source>
      <translation>切分位置</translation>
    </message>
    <message>
      <source>Cutting by subject needs the vectors of the text; get them, or choose another strategy.</source>
      <translation>按主题切分需要文本的向量；请获取向量，或选择其他策略。</translation>
    </message>
    <message>
      <source>Cutting by subject needs vectors.</source>
      <translation>按主题切分需要向量。</translation>
    </message>
    <message>
      <source>Cyrillic (KOI8-R)</source>
      <translation>西里尔文（KOI8-R）</translation>
    </message>
    <message>
      <source>Cyrillic (windows-1251)</source>
      <translation>西里尔文（windows-1251）</translation>
    </message>
    <message>
      <source>DOWNLOADED</source>
      <translation>已下载</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Debug</source>
      <translation>调试</translation>
    </message>
    <message>
      <source>Decide by the request</source>
      <translation>根据请求决定</translation>
    </message>
    <message>
      <source>Deepest nesting</source>
      <translation>嵌套深度上限</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>默认值</translation>
    </message>
    <message>
      <source>Deletes a session, with its sources and answers.</source>
      <translation>删除会话及其原文和回答。</translation>
    </message>
    <message>
      <source>Deletes it even if its batch is at the provider.</source>
      <translation>即使其批处理仍在提供商处也删除。</translation>
    </message>
    <message>
      <source>Detect</source>
      <translation>自动检测</translation>
    </message>
    <message>
      <source>Dimensions</source>
      <translation>维数</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>Documents or folders to open.</source>
      <translation>要打开的文档或文件夹。</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Downloads a model to run on this computer.</source>
      <translation>下载一个在本机运行的模型。</translation>
    </message>
    <message>
      <source>EPUB book</source>
      <translation>EPUB 电子书</translation>
    </message>
    <message>
      <source>Earlier questions</source>
      <translation>之前的问题</translation>
    </message>
    <message>
      <source>Echo (dry run)</source>
      <translation>回显（空运行）</translation>
    </message>
    <message>
      <source>Embeddings</source>
      <translation>嵌入</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <source>Encrypt</source>
      <translation>加密</translation>
    </message>
    <message>
      <source>Encrypts the whole store, earlier sessions too. Once encrypted, a store stays so.</source>
      <translation>加密整个存储库，包括先前的会话。一旦加密便无法撤销。</translation>
    </message>
    <message>
      <source>End of text</source>
      <translation>文本末尾</translation>
    </message>
    <message>
      <source>Ends as soon as only a batch is left to wait for.</source>
      <translation>只剩批处理需要等待时即结束。</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Estimate</source>
      <translation>估算</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <source>Execution</source>
      <translation>执行</translation>
    </message>
    <message>
      <source>Exponential</source>
      <translation>指数</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Exports an unfinished result, with its gaps marked.</source>
      <translation>导出未完成的结果，并标出缺失处。</translation>
    </message>
    <message>
      <source>Extract a table</source>
      <translation>提取表格</translation>
    </message>
    <message>
      <source>FILE</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>FILE=N</source>
      <translation>文件=N</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>字段</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>字段</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>发现的问题</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>Finished %1.</source>
      <translation>已完成 %1。</translation>
    </message>
    <message numerus="yes">
      <source>Finishing %Ln request(s).</source>
      <translation>
        <numerusform>正在完成 %Ln 个请求。</numerusform>
      </translation>
    </message>
    <message>
      <source>First token</source>
      <translation>首个词元</translation>
    </message>
    <message>
      <source>First wait</source>
      <translation>首次等待</translation>
    </message>
    <message>
      <source>Flagged</source>
      <translation>存疑</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <source>For a model that was trained with one, such as “passage: ”.</source>
      <translation>用于训练时带前缀的模型，例如“passage: ”。</translation>
    </message>
    <message>
      <source>For a model that was trained with one, such as “query: ”.</source>
      <translation>用于训练时带前缀的模型，例如“query: ”。</translation>
    </message>
    <message>
      <source>For the table as far as it goes: chunkwright-cli export %1 --partial</source>
      <translation>要获取表格的已完成部分：chunkwright-cli export %1 --partial</translation>
    </message>
    <message>
      <source>Format in a folder</source>
      <translation>文件夹导出格式</translation>
    </message>
    <message>
      <source>Full history</source>
      <translation>完整历史</translation>
    </message>
    <message>
      <source>GOOD FOR</source>
      <translation>适用于</translation>
    </message>
    <message>
      <source>Gemini</source>
      <translation>Gemini</translation>
    </message>
    <message>
      <source>Get the vectors</source>
      <translation>获取向量</translation>
    </message>
    <message>
      <source>Gettext catalogue</source>
      <translation>Gettext 消息目录</translation>
    </message>
    <message>
      <source>Give up after</source>
      <translation>放弃时限</translation>
    </message>
    <message>
      <source>Gives one summary or answer for all the documents, with a table of what each says.</source>
      <translation>为所有文档给出一份摘要或回答，并附各文档说法的表格。</translation>
    </message>
    <message>
      <source>Gives one summary or answer for all the documents.</source>
      <translation>为所有文档给出一份摘要或回答。</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>术语表</translation>
    </message>
    <message>
      <source>Goes on with a session, and tries its failed chunks again.</source>
      <translation>继续会话，并重试其中失败的分块。</translation>
    </message>
    <message>
      <source>Greek (windows-1253)</source>
      <translation>希腊文（windows-1253）</translation>
    </message>
    <message>
      <source>Has a model compare a rewrite with its source and name errors of meaning. “same” is the run’s model, and any other value but “off” names a model of the same provider.</source>
      <translation>让模型比对改写结果与原文并指出意思上的错误。“same”表示本次运行的模型，除“off”以外的其他值表示同一提供商的某个模型。</translation>
    </message>
    <message>
      <source>Has the model write test questions for “evaluate”.</source>
      <translation>让模型为“evaluate”撰写测试问题。</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Hebrew (windows-1255)</source>
      <translation>希伯来文（windows-1255）</translation>
    </message>
    <message>
      <source>High</source>
      <translation>高</translation>
    </message>
    <message>
      <source>How chunk settings are scored: by BM25, by embeddings, or by the ranks of both.</source>
      <translation>分块设置的评分方式：BM25、嵌入，或两者的排名。</translation>
    </message>
    <message>
      <source>How far back from the limit a boundary may lie.</source>
      <translation>从上限处往回查找边界的最远距离。</translation>
    </message>
    <message>
      <source>How long a summary or an answer is to be.</source>
      <translation>摘要或回答应有的长度。</translation>
    </message>
    <message>
      <source>How many chunks are retrieved for each question.</source>
      <translation>每个问题检索多少个分块。</translation>
    </message>
    <message>
      <source>How many earlier chunks a rolling summary covers.</source>
      <translation>滚动摘要涵盖先前多少个分块。</translation>
    </message>
    <message>
      <source>How many passages a search reads, besides the best one of each document.</source>
      <translation>除每份文档的最佳段落外，搜索还读取多少段落。</translation>
    </message>
    <message>
      <source>How many questions to ask for. The default is 50.</source>
      <translation>要生成的问题数，默认为 50。</translation>
    </message>
    <message>
      <source>How much of the text before a cut is sent again with the next chunk. At most half the size.</source>
      <translation>切分点之前有多少文本随下一个分块再次发送。最多为大小的一半。</translation>
    </message>
    <message>
      <source>How much the model thinks before it answers. A model that lacks the level gets the nearest.</source>
      <translation>模型回答前思考多少。不支持该级别的模型使用最接近的级别。</translation>
    </message>
    <message>
      <source>How often a chunk is tried before it counts as failed.</source>
      <translation>分块尝试多少次后算作失败。</translation>
    </message>
    <message>
      <source>How often an outline that cannot be read is asked for again.</source>
      <translation>大纲无法解析时重新请求的次数。</translation>
    </message>
    <message>
      <source>How the wait between attempts grows.</source>
      <translation>两次尝试之间的等待时间如何增长。</translation>
    </message>
    <message>
      <source>How to read a text file that has no byte order mark, such as windows-1252 or Shift_JIS. With “auto” it is detected.</source>
      <translation>读取没有字节顺序标记的文本文件时使用的编码，如 windows-1252 或 Shift_JIS。设为“auto”则自动检测。</translation>
    </message>
    <message>
      <source>Hybrid</source>
      <translation>混合</translation>
    </message>
    <message>
      <source>Hybrid fills each chunk and cuts at a boundary near the limit. Semantic follows sections and paragraphs. Subject cuts where embeddings show a change of subject. Token and character cut at the limit.</source>
      <translation>混合：填满每个分块，在接近上限的边界处切分。语义：依照章节和段落。主题：在嵌入显示主题变化处切分。词元和字符：在上限处切分。</translation>
    </message>
    <message>
      <source>ID</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>INPUT/M</source>
      <translation>输入/百万</translation>
    </message>
    <message>
      <source>In %1.</source>
      <comment>a unit, such as tokens</comment>
      <translation>单位：%1。</translation>
    </message>
    <message>
      <source>In %1: %2</source>
      <translation>在 %1 中：%2</translation>
    </message>
    <message>
      <source>In a batch</source>
      <translation>批处理中</translation>
    </message>
    <message>
      <source>In a batch, context that would need an earlier answer is left out; quick summaries are sent instead.</source>
      <translation>批处理会略去需要先前回答的上下文，改为发送快速摘要。</translation>
    </message>
    <message>
      <source>In an outage, the pause between probes doubles up to this.</source>
      <translation>服务故障期间，探测间隔逐次翻倍，直至此值。</translation>
    </message>
    <message>
      <source>In parallel mode, context that would need an earlier answer is left out; quick summaries are sent instead.</source>
      <translation>并行模式会略去依赖先前回答的上下文，改为发送快速摘要。</translation>
    </message>
    <message>
      <source>In “%1”: %2</source>
      <translation>在“%1”中：%2</translation>
    </message>
    <message>
      <source>Incomplete</source>
      <translation>未完成</translation>
    </message>
    <message>
      <source>Info</source>
      <translation>信息</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>输入</translation>
    </message>
    <message>
      <source>Input price</source>
      <translation>输入价格</translation>
    </message>
    <message>
      <source>Inside a character</source>
      <translation>字符内部</translation>
    </message>
    <message>
      <source>Instruction</source>
      <translation>指令</translation>
    </message>
    <message>
      <source>Interrupted</source>
      <translation>已中断</translation>
    </message>
    <message>
      <source>Into %1:</source>
      <translation>译为 %1：</translation>
    </message>
    <message>
      <source>IoU %</source>
      <translation>IoU %</translation>
    </message>
    <message>
      <source>It ends in /v1 for OpenAI and compatible servers, and is the bare origin for the others.</source>
      <translation>OpenAI 及兼容服务器的地址以 /v1 结尾，其他服务只填源地址，不带路径。</translation>
    </message>
    <message>
      <source>It has no column “%1”; write document.columns as in its header.</source>
      <translation>没有“%1”列；请按表头填写 document.columns。</translation>
    </message>
    <message>
      <source>It has no cue times, so it is not subtitles; save it as plain text.</source>
      <translation>该文件没有时间轴，因此不是字幕；请另存为纯文本。</translation>
    </message>
    <message>
      <source>It has no headers, so it is not a mail; give it the right ending.</source>
      <translation>它没有邮件头，因此不是邮件；请使用正确的扩展名。</translation>
    </message>
    <message>
      <source>It has not been answered yet.</source>
      <translation>尚未回答。</translation>
    </message>
    <message>
      <source>It has too many elements; split it into smaller files.</source>
      <translation>其元素过多；请拆分为较小的文件。</translation>
    </message>
    <message>
      <source>It holds no text; choose a file with some text in it.</source>
      <translation>该文件不含文本；请选择含有文本的文件。</translation>
    </message>
    <message>
      <source>It holds no words for this task: its strings are empty, codes, locked or translated already.</source>
      <translation>其中没有适用于此任务的文字：字符串为空、是代码、已锁定或已翻译。</translation>
    </message>
    <message>
      <source>It holds only code, numbers or markup, which stay as they are.</source>
      <translation>其中只有代码、数字或标记语言，均保持原样。</translation>
    </message>
    <message>
      <source>It holds only navigation, headers or footers; turn off their removal to read them.</source>
      <translation>该文件只含导航、页眉或页脚；如需读取，请关闭移除这些内容的选项。</translation>
    </message>
    <message>
      <source>It holds only white space.</source>
      <translation>其中只有空白字符。</translation>
    </message>
    <message>
      <source>It is a picture; install Tesseract and leave document.ocr on to read it.</source>
      <translation>这是一张图片；请安装 Tesseract 并保持 document.ocr 开启以读取它。</translation>
    </message>
    <message>
      <source>It is a scanned PDF with no text; install Tesseract to read it.</source>
      <translation>这是不含文本的扫描版 PDF；请安装 Tesseract 以便读取。</translation>
    </message>
    <message>
      <source>It is a scanned PDF with no text; turn on document.ocr to read it with Tesseract.</source>
      <translation>这是不含文本的扫描版 PDF；请开启 document.ocr，用 Tesseract 读取。</translation>
    </message>
    <message>
      <source>It is a scanned PDF, and Tesseract failed (%1); check document.ocr_languages.</source>
      <translation>这是扫描版 PDF，而 Tesseract 运行失败（%1）；请检查 document.ocr_languages。</translation>
    </message>
    <message>
      <source>It is a scanned PDF, and Tesseract found no text in it; check document.ocr_languages.</source>
      <translation>这是扫描版 PDF，而 Tesseract 未在其中找到文本；请检查 document.ocr_languages。</translation>
    </message>
    <message>
      <source>It is a spreadsheet, a presentation or a drawing; save it as XLSX, PPTX or PDF.</source>
      <translation>这是电子表格、演示文稿或绘图；请另存为 XLSX、PPTX 或 PDF。</translation>
    </message>
    <message>
      <source>It is an archive, and not a document; unpack it and choose the files in it.</source>
      <translation>这是压缩包而不是文档；请解压后选择其中的文件。</translation>
    </message>
    <message>
      <source>It is cut off in line %1; get a fresh copy of the file.</source>
      <translation>该文件在第 %1 行被截断；请重新获取该文件。</translation>
    </message>
    <message>
      <source>It is cut off or damaged; get a fresh copy of the file.</source>
      <translation>该文件被截断或已损坏；请重新获取。</translation>
    </message>
    <message>
      <source>It is damaged, as its part “%1” is missing; get a fresh copy of the file.</source>
      <translation>该文件已损坏，缺少“%1”部分；请重新获取。</translation>
    </message>
    <message>
      <source>It is damaged, or has no pages; get a fresh copy of the file.</source>
      <translation>该文件已损坏或没有页面；请重新获取。</translation>
    </message>
    <message>
      <source>It is encrypted; save a copy without a password.</source>
      <translation>该文件已加密；请另存一份不带密码的副本。</translation>
    </message>
    <message>
      <source>It is kept in your system’s keychain, and is sent only to that service.</source>
      <translation>它保存在系统钥匙串中，且只发送给该服务。</translation>
    </message>
    <message>
      <source>It is locked; give its password.</source>
      <translation>该文件已锁定；请提供密码。</translation>
    </message>
    <message>
      <source>It is not among the passages that the search found.</source>
      <translation>它不在搜索找到的段落之中。</translation>
    </message>
    <message>
      <source>It is not valid JSON, so its values cannot be told from its keys; mend it, or turn task.keep_structure off.</source>
      <translation>它不是有效的 JSON，无法区分值和键；请修正，或关闭 task.keep_structure。</translation>
    </message>
    <message>
      <source>It is protected by DRM or a certificate; ask for an unprotected copy.</source>
      <translation>该文件受 DRM 或证书保护；请索取未受保护的副本。</translation>
    </message>
    <message>
      <source>It is protected by DRM; use a copy without it.</source>
      <translation>该文件受 DRM 保护；请使用不带 DRM 的副本。</translation>
    </message>
    <message>
      <source>It unpacks to more than the limit of %1; split it into smaller files.</source>
      <translation>该文件解压后超过 %1 的上限；请拆分为较小的文件。</translation>
    </message>
    <message>
      <source>Its XML is damaged in line %1; mend it there.</source>
      <translation>其 XML 在第 %1 行损坏；请修复该处。</translation>
    </message>
    <message>
      <source>Its YAML is damaged in line %1; mend it there.</source>
      <translation>其 YAML 在第 %1 行损坏；请在该处修正。</translation>
    </message>
    <message>
      <source>Its elements are nested deeper than the limit of %1; save it again with a simpler layout.</source>
      <translation>其元素嵌套超过 %1 层的上限；请简化版式后重新保存。</translation>
    </message>
    <message>
      <source>Its entities expand to far more than the file itself; save it without them.</source>
      <translation>其实体展开后远大于文件本身；请去掉这些实体后保存。</translation>
    </message>
    <message>
      <source>Its fonts do not say what some symbols are, first on page %1, so a model cannot read those.</source>
      <translation>其字体未指明某些符号对应的字符（首见于第 %1 页），因此模型无法读取这些符号。</translation>
    </message>
    <message>
      <source>Its id, for a key that spans several workspaces.</source>
      <translation>工作区 ID，用于跨多个工作区的密钥。</translation>
    </message>
    <message>
      <source>Its maker retired “%1” on %2; choose a newer model if it is refused.</source>
      <translation>厂商已于 %2 停用“%1”；如果请求被拒绝，请选择较新的模型。</translation>
    </message>
    <message>
      <source>Its maker retires “%1” on %2.</source>
      <translation>厂商将于 %2 停用“%1”。</translation>
    </message>
    <message>
      <source>Its pages are blank, with no text and nothing scanned; choose another file.</source>
      <translation>其页面均为空白，既无文本也无扫描内容；请另选文件。</translation>
    </message>
    <message>
      <source>Its part “%1” cannot be read as %2; save the file again as UTF-8.</source>
      <translation>其中的“%1”部分无法按 %2 读取；请将文件重新保存为 UTF-8。</translation>
    </message>
    <message>
      <source>Its part “%1” is damaged; get a fresh copy of the file.</source>
      <translation>其中的“%1”部分已损坏；请重新获取该文件。</translation>
    </message>
    <message>
      <source>Its part “%2” is cut off in line %1; get a fresh copy of the file.</source>
      <translation>其中的“%2”部分在第 %1 行被截断；请重新获取该文件。</translation>
    </message>
    <message>
      <source>Its part “%2” is damaged in line %1; get a fresh copy of the file.</source>
      <translation>其中的“%2”部分在第 %1 行损坏；请重新获取该文件。</translation>
    </message>
    <message>
      <source>Its rewrite will have no password.</source>
      <translation>其改写结果将不带密码。</translation>
    </message>
    <message>
      <source>Its text is larger than the limit of %1; split it into smaller files.</source>
      <translation>其文本超过 %1 的上限；请拆分为较小的文件。</translation>
    </message>
    <message>
      <source>JSON</source>
      <translation>JSON</translation>
    </message>
    <message>
      <source>JSON object</source>
      <translation>JSON 对象</translation>
    </message>
    <message>
      <source>Japanese (EUC-JP)</source>
      <translation>日文（EUC-JP）</translation>
    </message>
    <message>
      <source>Japanese (Shift_JIS)</source>
      <translation>日文（Shift_JIS）</translation>
    </message>
    <message>
      <source>JetStream at %1 does not answer; look at the broker’s log.</source>
      <translation>%1 的 JetStream 没有响应；请查看消息代理的日志。</translation>
    </message>
    <message>
      <source>Joint merge %1</source>
      <translation>总合并 %1</translation>
    </message>
    <message>
      <source>KEY=A,B</source>
      <translation>键=A,B</translation>
    </message>
    <message>
      <source>KEY=VALUE</source>
      <translation>键=值</translation>
    </message>
    <message>
      <source>KIND</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Keep prompts for</source>
      <translation>提示词保留期</translation>
    </message>
    <message>
      <source>Keep the structure</source>
      <translation>保留结构</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>编号</translation>
    </message>
    <message>
      <source>Key</source>
      <comment>of a setting</comment>
      <translation>键</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>Korean (windows-949)</source>
      <translation>韩文（windows-949）</translation>
    </message>
    <message>
      <source>LICENCE</source>
      <translation>许可证</translation>
    </message>
    <message>
      <source>LIST</source>
      <translation>列表</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Languages of scans</source>
      <translation>扫描件语言</translation>
    </message>
    <message>
      <source>Largest document</source>
      <translation>文档大小上限</translation>
    </message>
    <message>
      <source>Largest reply</source>
      <translation>响应大小上限</translation>
    </message>
    <message>
      <source>Largest request</source>
      <translation>请求大小上限</translation>
    </message>
    <message>
      <source>Largest unpacked size</source>
      <translation>解压大小上限</translation>
    </message>
    <message>
      <source>Later steps are built on this one; change a chunk or the summary instead.</source>
      <translation>后续步骤依赖此步骤；请改为修改分块或摘要。</translation>
    </message>
    <message>
      <source>Layout</source>
      <translation>版式</translation>
    </message>
    <message>
      <source>Leaves out pages, such as 1-4,9, counted from the first of the file.</source>
      <translation>排除指定页，如 1-4,9，从文件的第一页算起。</translation>
    </message>
    <message>
      <source>Leaves out running headers, footers, page numbers and a web site's navigation. A translation keeps them.</source>
      <translation>略去页眉、页脚、页码和网站导航。翻译时会保留它们。</translation>
    </message>
    <message>
      <source>Leaves out the chapter or section with that title.</source>
      <translation>排除具有该标题的章节。</translation>
    </message>
    <message>
      <source>Leaving the queue to other workers for %1.</source>
      <translation>在 %1 内把队列让给其他工作节点。</translation>
    </message>
    <message numerus="yes">
      <source>Left out of “%1”: %Ln character(s), from “%2” to “…%3”.</source>
      <translation>
        <numerusform>已从“%1”中排除 %Ln 个字符，从“%2”到“…%3”。</numerusform>
      </translation>
    </message>
    <message>
      <source>Length</source>
      <translation>长度</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Line %1 is neither a comment nor a part of a message; mend it there.</source>
      <translation>第 %1 行既不是注释也不是消息的一部分；请在该处修正。</translation>
    </message>
    <message>
      <source>Linear</source>
      <translation>线性</translation>
    </message>
    <message>
      <source>List</source>
      <translation>列表</translation>
    </message>
    <message>
      <source>Listening at %1</source>
      <translation>正在监听 %1</translation>
    </message>
    <message>
      <source>Lists the questions that were missed, and why.</source>
      <translation>列出未命中的问题及原因。</translation>
    </message>
    <message>
      <source>Lists the stored sessions.</source>
      <translation>列出已存储的会话。</translation>
    </message>
    <message>
      <source>Loading “%1”…</source>
      <translation>正在加载“%1”…</translation>
    </message>
    <message>
      <source>Log level</source>
      <translation>日志级别</translation>
    </message>
    <message>
      <source>Long answers</source>
      <translation>长篇回答</translation>
    </message>
    <message>
      <source>Longest</source>
      <translation>最长</translation>
    </message>
    <message>
      <source>Longest answer</source>
      <translation>最长回答</translation>
    </message>
    <message>
      <source>Longest paragraph</source>
      <translation>最长段落</translation>
    </message>
    <message>
      <source>Longest pause</source>
      <translation>最长暂停</translation>
    </message>
    <message>
      <source>Longest silence</source>
      <translation>最长无响应时间</translation>
    </message>
    <message>
      <source>Longest text</source>
      <translation>最长文本</translation>
    </message>
    <message>
      <source>Longest wait</source>
      <translation>最长等待</translation>
    </message>
    <message>
      <source>Look back</source>
      <translation>回溯范围</translation>
    </message>
    <message>
      <source>Look for boundaries</source>
      <translation>查找边界</translation>
    </message>
    <message>
      <source>Looks for signs of a cut-off answer that the provider did not report.</source>
      <translation>查找提供商未报告的回答截断迹象。</translation>
    </message>
    <message>
      <source>Low</source>
      <translation>低</translation>
    </message>
    <message>
      <source>Lower is more predictable. Many reasoning models refuse any value.</source>
      <translation>值越低，结果越可预测。许多推理模型不接受此参数。</translation>
    </message>
    <message>
      <source>MEMORY</source>
      <translation>内存</translation>
    </message>
    <message>
      <source>MODEL</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Mail</source>
      <translation>邮件</translation>
    </message>
    <message>
      <source>Makes a TMX memory of a translation and its source, with no model.</source>
      <translation>由译文及其原文生成 TMX 记忆库，无需模型。</translation>
    </message>
    <message>
      <source>Markdown</source>
      <translation>Markdown</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>最高</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>含义</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>中位数</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>中</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>记忆库</translation>
    </message>
    <message>
      <source>Merge %1</source>
      <translation>合并 %1</translation>
    </message>
    <message>
      <source>Minimal</source>
      <translation>极低</translation>
    </message>
    <message>
      <source>Missed:</source>
      <translation>未命中：</translation>
    </message>
    <message>
      <source>Mode</source>
      <translation>模式</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Monitoring</source>
      <translation>监控</translation>
    </message>
    <message>
      <source>More languages for a translation, with semicolons between them. Each is a session of its own.</source>
      <translation>翻译的其他目标语言，以分号分隔。每种语言各为一个会话。</translation>
    </message>
    <message>
      <source>N</source>
      <translation>N</translation>
    </message>
    <message>
      <source>NAME</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Name of the output limit</source>
      <translation>输出上限字段名</translation>
    </message>
    <message>
      <source>New words cannot be put back into “%1”; export in another format.</source>
      <translation>无法将新文字写回“%1”；请导出为其他格式。</translation>
    </message>
    <message>
      <source>No broker answers at %1; start one with “nats-server -js”, or check execution.queue.</source>
      <translation>%1 没有消息代理响应；请用“nats-server -js”启动一个，或检查 execution.queue。</translation>
    </message>
    <message>
      <source>No broker is chosen; set execution.queue to one, such as nats://HOST:4222.</source>
      <translation>尚未选择消息代理；请设置 execution.queue，例如 nats://HOST:4222。</translation>
    </message>
    <message>
      <source>No chunk bears on the question.</source>
      <translation>没有与问题相关的分块。</translation>
    </message>
    <message>
      <source>No chunk with what was missed shares a word with the question.</source>
      <translation>包含未命中内容的分块与问题没有共同的词。</translation>
    </message>
    <message>
      <source>No connection could be made to a broker at %1 (%2); check execution.queue and execution.broker.</source>
      <translation>无法连接到 %1 的消息代理（%2）；请检查 execution.queue 和 execution.broker。</translation>
    </message>
    <message>
      <source>No embedding model is chosen for %1; set embedding.name.</source>
      <translation>尚未为 %1 选择嵌入模型；请设置 embedding.name。</translation>
    </message>
    <message>
      <source>No installed font has some of the characters, such as %1, so the PDF shows boxes for them; install a font for their script, or save the result as DOCX.</source>
      <translation>已安装的字体均缺少某些字符（如 %1），它们在 PDF 中会显示为方框；请安装支持相应文字的字体，或将结果保存为 DOCX。</translation>
    </message>
    <message>
      <source>No model is chosen for %1; set model.name to one that it offers.</source>
      <translation>尚未为 %1 选择模型；请将 model.name 设为其提供的模型。</translation>
    </message>
    <message>
      <source>No outline could be read in “%1”.</source>
      <translation>无法从“%1”中解析出大纲。</translation>
    </message>
    <message>
      <source>No paragraph could be paired with certainty; check that the one file is a translation of the other.</source>
      <translation>没有段落能够可靠对齐；请确认其中一个文件是另一个的译文。</translation>
    </message>
    <message>
      <source>No question is for these documents; check its corpus_id and its quote.</source>
      <translation>没有针对这些文档的问题；请检查 corpus_id 和引文。</translation>
    </message>
    <message>
      <source>No quote in the source bears out the value of: %1.</source>
      <translation>原文中没有引文能证实以下字段的值：%1。</translation>
    </message>
    <message>
      <source>No reply is stored for that attempt; pick another.</source>
      <translation>未存储该次尝试的响应；请另选一次。</translation>
    </message>
    <message>
      <source>No section has been written.</source>
      <translation>尚未撰写任何章节。</translation>
    </message>
    <message>
      <source>No section has the title “%1”; write it as in the heading.</source>
      <translation>没有标题为“%1”的章节；请按标题原样填写。</translation>
    </message>
    <message>
      <source>No secure connection to %1 could be made (%2); check model.base_url and the server’s certificate.</source>
      <translation>无法与 %1 建立安全连接（%2）；请检查 model.base_url 和服务器的证书。</translation>
    </message>
    <message>
      <source>No text was found in the picture; if it shows some, name its language in document.ocr_languages.</source>
      <translation>图片中未找到文字；如果其中有文字，请在 document.ocr_languages 中指明其语言。</translation>
    </message>
    <message>
      <source>No worker at %1 serves “%2”, only %3; start one, or change the model’s name and parameters here.</source>
      <translation>%1 没有提供“%2”的工作节点，只有 %3；请启动一个，或在此更改模型的名称和参数。</translation>
    </message>
    <message>
      <source>No worker at %1 serves “%2”; start one with “chunkwright-cli worker”.</source>
      <translation>%1 没有提供“%2”的工作节点；请用“chunkwright-cli worker”启动一个。</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>None</source>
      <comment>no context</comment>
      <translation>无</translation>
    </message>
    <message>
      <source>Not all vectors were made; those so far are kept for the next try. %1</source>
      <translation>向量未全部生成；已有的会保留到下次尝试。%1</translation>
    </message>
    <message>
      <source>Not begun: %1.</source>
      <translation>尚未开始：%1。</translation>
    </message>
    <message>
      <source>Not begun: %1. The same command goes on, and reuses the answers so far.</source>
      <translation>尚未开始：%1。再次运行同一命令即可继续，并复用已有的回答。</translation>
    </message>
    <message>
      <source>Not in any of the documents.</source>
      <translation>所有文档中均未提及。</translation>
    </message>
    <message>
      <source>Not in the document.</source>
      <translation>文档中未提及。</translation>
    </message>
    <message>
      <source>Not in the parts that could be read.</source>
      <translation>已读取的部分中没有。</translation>
    </message>
    <message>
      <source>Not started</source>
      <translation>未开始</translation>
    </message>
    <message>
      <source>Nothing in the source bears out “%1”.</source>
      <translation>原文中没有内容能证实“%1”。</translation>
    </message>
    <message>
      <source>Nothing on this in: %1.</source>
      <translation>以下文档未提及：%1。</translation>
    </message>
    <message>
      <source>Nothing was written, but the results are stored. To get them: chunkwright-cli export %1 -o PATH</source>
      <translation>未写出任何内容，但结果已存储。要获取结果：chunkwright-cli export %1 -o 路径</translation>
    </message>
    <message>
      <source>Nothing.</source>
      <translation>无。</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>OUTPUT/M</source>
      <translation>输出/百万</translation>
    </message>
    <message>
      <source>Of that, the second reading</source>
      <translation>其中复读</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Offline summariser</source>
      <translation>离线摘要器</translation>
    </message>
    <message>
      <source>Ollama</source>
      <translation>Ollama</translation>
    </message>
    <message>
      <source>On the worker “%1”: %2</source>
      <translation>工作节点“%1”上：%2</translation>
    </message>
    <message>
      <source>On this computer</source>
      <translation>在本机上</translation>
    </message>
    <message>
      <source>Once more:</source>
      <translation>再次输入：</translation>
    </message>
    <message>
      <source>One answer</source>
      <translation>一个回答</translation>
    </message>
    <message>
      <source>One for all documents</source>
      <translation>所有文档合为一份</translation>
    </message>
    <message>
      <source>One for each document</source>
      <translation>每个文档一行</translation>
    </message>
    <message>
      <source>One for each record</source>
      <translation>每条记录一行</translation>
    </message>
    <message>
      <source>One summary</source>
      <translation>一份摘要</translation>
    </message>
    <message>
      <source>Only OpenAI, Anthropic and Gemini take batches; turn off execution.batch to pay %1 the full price.</source>
      <translation>只有 OpenAI、Anthropic 和 Gemini 支持批处理；关闭 execution.batch 即按全价使用 %1。</translation>
    </message>
    <message>
      <source>Only a translation can be written as a memory; choose another ending than .tmx.</source>
      <translation>只有译文才能写成记忆库；请选择 .tmx 以外的扩展名。</translation>
    </message>
    <message>
      <source>OpenAI or compatible</source>
      <translation>OpenAI 或兼容服务</translation>
    </message>
    <message>
      <source>OpenAI, Anthropic and Gemini charge half, and answer within a day. You can quit meanwhile.</source>
      <translation>OpenAI、Anthropic 和 Gemini 收取半价，并在一天内回答。其间可以退出。</translation>
    </message>
    <message>
      <source>OpenAI’s API</source>
      <translation>OpenAI 的 API</translation>
    </message>
    <message>
      <source>OpenDocument text</source>
      <translation>OpenDocument 文本</translation>
    </message>
    <message>
      <source>Other languages</source>
      <translation>其他语言</translation>
    </message>
    <message>
      <source>Other machines can reach “%1”, so clients need a token; set one in CHUNKWRIGHT_SERVE_TOKEN.</source>
      <translation>其他计算机可以访问“%1”，因此客户端需要令牌；请在 CHUNKWRIGHT_SERVE_TOKEN 中设置。</translation>
    </message>
    <message>
      <source>Outage after</source>
      <translation>故障判定阈值</translation>
    </message>
    <message numerus="yes">
      <source>Outline generation failed after %Ln attempt(s); make the request more specific, or raise long_answer.outline_retries or long_answer.outline_tokens.</source>
      <translation>
        <numerusform>尝试 %Ln 次后仍未能生成大纲；请把请求写得更具体，或调高 long_answer.outline_retries 或 long_answer.outline_tokens。</numerusform>
      </translation>
    </message>
    <message>
      <source>Outline length</source>
      <translation>大纲长度</translation>
    </message>
    <message>
      <source>Outline retries</source>
      <translation>大纲重试次数</translation>
    </message>
    <message>
      <source>Output price</source>
      <translation>输出价格</translation>
    </message>
    <message>
      <source>Overlap</source>
      <translation>重叠</translation>
    </message>
    <message>
      <source>Overlap in</source>
      <translation>重叠单位</translation>
    </message>
    <message>
      <source>Overlap in a paragraph</source>
      <translation>段内重叠</translation>
    </message>
    <message>
      <source>Own certificate</source>
      <translation>本机证书</translation>
    </message>
    <message>
      <source>PATH</source>
      <translation>路径</translation>
    </message>
    <message>
      <source>PDF</source>
      <translation>PDF</translation>
    </message>
    <message>
      <source>Page %1 of “%2” could not be read.</source>
      <translation>无法读取“%2”的第 %1 页。</translation>
    </message>
    <message>
      <source>Page %1 of “%2” has no text that could be read, and is left out.</source>
      <translation>“%2”的第 %1 页没有可读取的文本，已排除。</translation>
    </message>
    <message>
      <source>Page %1 of “%2” was read by character recognition, which makes mistakes.</source>
      <translation>“%2”的第 %1 页通过文字识别读取，可能有误。</translation>
    </message>
    <message>
      <source>Page %1: %2</source>
      <translation>第 %1 页：%2</translation>
    </message>
    <message>
      <source>Pages %1 of “%2” could not be read.</source>
      <translation>“%2”的第 %1 页均无法读取。</translation>
    </message>
    <message>
      <source>Pages %1 of “%2” have no text that could be read, and are left out.</source>
      <translation>“%2”的第 %1 页均没有可读取的文本，已排除。</translation>
    </message>
    <message>
      <source>Pages %1 of “%2” were read by character recognition, which makes mistakes.</source>
      <translation>“%2”的第 %1 页均通过文字识别读取，可能有误。</translation>
    </message>
    <message>
      <source>Paragraph</source>
      <translation>段落</translation>
    </message>
    <message>
      <source>Parallel</source>
      <translation>并行</translation>
    </message>
    <message>
      <source>Parts that are nested deeper than the limit of %1 were not read.</source>
      <translation>嵌套深度超过上限 %1 的部分未被读取。</translation>
    </message>
    <message>
      <source>Passages</source>
      <translation>段落数</translation>
    </message>
    <message numerus="yes">
      <source>Passed over %Ln file(s) of a kind that cannot be read: %1</source>
      <translation>
        <numerusform>已跳过 %Ln 个类型不受支持的文件：%1</numerusform>
      </translation>
    </message>
    <message>
      <source>Passphrase of the store:</source>
      <translation>存储库口令：</translation>
    </message>
    <message>
      <source>Password of “%1”:</source>
      <translation>“%1”的密码：</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>已暂停</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>图片</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>纯文本</translation>
    </message>
    <message>
      <source>Plan an outline</source>
      <translation>规划大纲</translation>
    </message>
    <message>
      <source>Plans a long answer, and writes it section by section.</source>
      <translation>规划长篇回答，并逐个章节撰写。</translation>
    </message>
    <message>
      <source>Plans an outline only for a request whose wording asks for a long answer.</source>
      <translation>仅当请求的措辞要求长篇回答时才规划大纲。</translation>
    </message>
    <message>
      <source>Port %1 at %2 cannot be opened; choose a free port, and an address of this machine.</source>
      <translation>无法打开 %2 上的端口 %1；请选择空闲端口和本机地址。</translation>
    </message>
    <message>
      <source>PowerPoint presentation</source>
      <translation>PowerPoint 演示文稿</translation>
    </message>
    <message>
      <source>Precision %</source>
      <translation>精确率 %</translation>
    </message>
    <message>
      <source>Preset</source>
      <translation>预设</translation>
    </message>
    <message>
      <source>Prints JSON.</source>
      <translation>输出 JSON。</translation>
    </message>
    <message>
      <source>Prints a brief for a rewrite, which the model proposes from a sample.</source>
      <translation>输出模型根据样本为改写拟定的总体要求。</translation>
    </message>
    <message>
      <source>Prints every setting, with its default and its meaning.</source>
      <translation>输出所有设置及其默认值和含义。</translation>
    </message>
    <message>
      <source>Prints figures instead of the chunks.</source>
      <translation>输出统计数据，而非分块。</translation>
    </message>
    <message>
      <source>Prints the chunks as JSON Lines.</source>
      <translation>以 JSON Lines 格式输出分块。</translation>
    </message>
    <message>
      <source>Prints the number of tokens.</source>
      <translation>输出词元数。</translation>
    </message>
    <message>
      <source>Prints the text that would be chunked.</source>
      <translation>输出将被分块的文本。</translation>
    </message>
    <message>
      <source>Prints the tokens, cost and time that a run would take.</source>
      <translation>输出一次运行预计所需的词元、费用和时间。</translation>
    </message>
    <message>
      <source>Prints this help.</source>
      <translation>输出此帮助。</translation>
    </message>
    <message>
      <source>Prompt template</source>
      <translation>提示词模板</translation>
    </message>
    <message>
      <source>Proofread</source>
      <translation>校对</translation>
    </message>
    <message>
      <source>Propose a glossary</source>
      <translation>推荐术语表</translation>
    </message>
    <message>
      <source>Provider</source>
      <translation>提供商</translation>
    </message>
    <message>
      <source>Puts a document of any size through a language model.</source>
      <translation>用语言模型处理任意大小的文档。</translation>
    </message>
    <message>
      <source>Puts costs into reports, logs and webhooks. The ledger and the budget work either way.</source>
      <translation>在报告、日志和 Webhook 中包含费用。账目和预算不受此项影响。</translation>
    </message>
    <message>
      <source>Puts documents through a model. With no preset or instruction, summarises.</source>
      <translation>用模型处理文档。未指定预设或指令时生成摘要。</translation>
    </message>
    <message>
      <source>Puts timings into reports, logs and webhooks.</source>
      <translation>在报告、日志和 Webhook 中包含耗时。</translation>
    </message>
    <message>
      <source>Puts token usage into reports, logs and webhooks.</source>
      <translation>在报告、日志和 Webhook 中包含词元用量。</translation>
    </message>
    <message>
      <source>Qt translation</source>
      <translation>Qt 翻译文件</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>质量</translation>
    </message>
    <message>
      <source>Questions for %1</source>
      <translation>%1 的问题</translation>
    </message>
    <message>
      <source>Queue</source>
      <translation>队列</translation>
    </message>
    <message>
      <source>Quick, with no model</source>
      <translation>快速，不用模型</translation>
    </message>
    <message>
      <source>Quotation marks round the answer were taken off.</source>
      <translation>已去除回答两端的引号。</translation>
    </message>
    <message>
      <source>Quote</source>
      <translation>引文</translation>
    </message>
    <message>
      <source>Quotes</source>
      <translation>引文列表</translation>
    </message>
    <message>
      <source>Read</source>
      <translation>读取</translation>
    </message>
    <message>
      <source>Read everything</source>
      <translation>通读全部</translation>
    </message>
    <message>
      <source>Read scanned pages</source>
      <translation>读取扫描页</translation>
    </message>
    <message>
      <source>Reading was cancelled.</source>
      <translation>已取消读取。</translation>
    </message>
    <message>
      <source>Reading “%1” was cancelled.</source>
      <translation>已取消读取“%1”。</translation>
    </message>
    <message>
      <source>Reads pictures, and the pages of a PDF that have no text, with Tesseract, where it is installed.</source>
      <translation>在已安装 Tesseract 时，用它读取图片和 PDF 中没有文字的页面。</translation>
    </message>
    <message>
      <source>Reads questions with the quotes that answer them from CSV.</source>
      <translation>从 CSV 读取问题及回答它们的引文。</translation>
    </message>
    <message>
      <source>Reads settings from a JSON file.</source>
      <translation>从 JSON 文件读取设置。</translation>
    </message>
    <message>
      <source>Reads terms for a rewrite from CSV or TBX.</source>
      <translation>从 CSV 或 TBX 读取改写所用的术语。</translation>
    </message>
    <message>
      <source>Reads what holds for the whole of a rewrite from a text file.</source>
      <translation>从文本文件读取适用于整个改写的要求。</translation>
    </message>
    <message>
      <source>Reads what to extract from a JSON Schema of one record.</source>
      <translation>从描述单条记录的 JSON Schema 读取要提取的内容。</translation>
    </message>
    <message>
      <source>Reasoning effort</source>
      <translation>推理强度</translation>
    </message>
    <message>
      <source>Recall %</source>
      <translation>召回率 %</translation>
    </message>
    <message>
      <source>Reflowed on new pages</source>
      <translation>重排到新页面</translation>
    </message>
    <message>
      <source>Remove headers and navigation</source>
      <translation>移除页眉和导航</translation>
    </message>
    <message>
      <source>Replaces the whole prompt of each chunk, but not of merges. {{instruction}}, {{context}} and {{text}} are filled in.</source>
      <translation>替换每个分块的整个提示词，但不用于合并。其中的 {{instruction}}、{{context}} 和 {{text}} 会自动填入。</translation>
    </message>
    <message>
      <source>Report costs</source>
      <translation>报告费用</translation>
    </message>
    <message>
      <source>Report latency</source>
      <translation>报告延迟</translation>
    </message>
    <message>
      <source>Report tokens</source>
      <translation>报告词元</translation>
    </message>
    <message>
      <source>Requests</source>
      <translation>请求</translation>
    </message>
    <message>
      <source>Requests a minute</source>
      <translation>每分钟请求数</translation>
    </message>
    <message>
      <source>Requests at once</source>
      <translation>并发请求数</translation>
    </message>
    <message>
      <source>Requests from web pages are refused.</source>
      <translation>不接受来自网页的请求。</translation>
    </message>
    <message>
      <source>Requests with estimated tokens</source>
      <translation>词元数为估算值的请求</translation>
    </message>
    <message>
      <source>Requests with no price</source>
      <translation>未定价的请求</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Resumed</source>
      <translation>已继续</translation>
    </message>
    <message>
      <source>Retrieval</source>
      <translation>检索</translation>
    </message>
    <message>
      <source>Retrieve</source>
      <translation>检索数</translation>
    </message>
    <message>
      <source>Retrieved:</source>
      <translation>已检索：</translation>
    </message>
    <message>
      <source>Reuse answers</source>
      <translation>复用回答</translation>
    </message>
    <message>
      <source>Reused from earlier runs</source>
      <translation>复用自先前的运行</translation>
    </message>
    <message>
      <source>Rewrite the text</source>
      <translation>改写文本</translation>
    </message>
    <message>
      <source>Rolling summary</source>
      <translation>滚动摘要</translation>
    </message>
    <message>
      <source>Room for reasoning</source>
      <translation>推理预留量</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Row %1 of “%2” lacks a question, or a quote that can be read; complete or delete it.</source>
      <translation>“%2”的第 %1 行缺少问题或可读的引文；请补全或删除。</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Running</source>
      <translation>运行中</translation>
    </message>
    <message>
      <source>Runs a file before those with a lower number. The default is 0.</source>
      <translation>让某个文件先于数值更小的文件运行。默认为 0。</translation>
    </message>
    <message>
      <source>SIZE</source>
      <translation>大小</translation>
    </message>
    <message>
      <source>SRT subtitles</source>
      <translation>SRT 字幕</translation>
    </message>
    <message>
      <source>STATUS</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Scores chunk settings by how well a search finds known answers.</source>
      <translation>按搜索找到已知答案的效果为分块设置评分。</translation>
    </message>
    <message>
      <source>Scoring needs questions; name a CSV file with --questions, or have the model write one with “questions”.</source>
      <translation>评分需要问题；请用 --questions 指定 CSV 文件，或用“questions”让模型撰写。</translation>
    </message>
    <message>
      <source>Scoring was cancelled.</source>
      <translation>评分已取消。</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Search by</source>
      <translation>搜索方式</translation>
    </message>
    <message>
      <source>Search distance</source>
      <translation>搜索距离</translation>
    </message>
    <message>
      <source>Second reading</source>
      <translation>复读</translation>
    </message>
    <message>
      <source>Second reading of chunk %1</source>
      <translation>分块 %1 的复读</translation>
    </message>
    <message>
      <source>Section %1</source>
      <translation>章节 %1</translation>
    </message>
    <message>
      <source>Section length</source>
      <translation>章节长度</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>章节数</translation>
    </message>
    <message>
      <source>See “chunkwright-cli %1 --help”.</source>
      <translation>请参阅“chunkwright-cli %1 --help”。</translation>
    </message>
    <message>
      <source>Semantic</source>
      <translation>语义</translation>
    </message>
    <message>
      <source>Send overlap as</source>
      <translation>重叠发送为</translation>
    </message>
    <message>
      <source>Sends the end of the answer before, so the chunks of a document run one after another.</source>
      <translation>发送前一个回答的结尾，因此同一文档的分块会依次运行。</translation>
    </message>
    <message>
      <source>Sends the requests as a batch, at half the price.</source>
      <translation>以半价批量发送请求。</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>句子</translation>
    </message>
    <message>
      <source>Sequential</source>
      <translation>顺序</translation>
    </message>
    <message>
      <source>Server</source>
      <translation>服务器</translation>
    </message>
    <message>
      <source>Session %1 is in use by another window or command; close it there first.</source>
      <translation>会话 %1 正被其他窗口或命令使用；请先在那里将其关闭。</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Settings must be a JSON object; put them between { and }.</source>
      <translation>设置必须是 JSON 对象；请将其写在 { 和 } 之间。</translation>
    </message>
    <message>
      <source>Several languages need a folder for their results; name one that can be written with -o.</source>
      <translation>多种语言的结果需要一个文件夹；请用 -o 指定一个可写入的文件夹。</translation>
    </message>
    <message>
      <source>Several sessions start with “%1”; give more of the id.</source>
      <translation>有多个会话以“%1”开头；请提供更完整的 ID。</translation>
    </message>
    <message>
      <source>Shortest answer</source>
      <translation>最短回答</translation>
    </message>
    <message>
      <source>Show the last answer</source>
      <translation>附上前一个回答</translation>
    </message>
    <message>
      <source>Simplified Chinese (GB18030)</source>
      <translation>简体中文（GB18030）</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <source>Size in</source>
      <translation>大小单位</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>已跳过</translation>
    </message>
    <message>
      <source>Slow down when limited</source>
      <translation>限流时减速</translation>
    </message>
    <message>
      <source>Smallest last chunk</source>
      <translation>末尾分块下限</translation>
    </message>
    <message numerus="yes">
      <source>Some formatting did not come back in %Ln block(s), starting with “%1”.</source>
      <translation>
        <numerusform>有 %Ln 个文本块丢失了部分格式，首处为“%1”。</numerusform>
      </translation>
    </message>
    <message>
      <source>Some of OpenAI’s models are offered only through Responses.</source>
      <translation>OpenAI 的部分模型仅通过 Responses 提供。</translation>
    </message>
    <message>
      <source>Some of its targets are in “%1” already; translate into that language, or export the job again for the other.</source>
      <translation>部分译文已是“%1”；请翻译成该语言，或为另一语言重新导出任务。</translation>
    </message>
    <message>
      <source>Some of its text is embedded in another format, so a rewrite cannot go back into it; save it again in Word first.</source>
      <translation>部分文字以其他格式嵌入，改写结果无法写回；请先在 Word 中重新保存。</translation>
    </message>
    <message>
      <source>Some steps are still to be run; resume to finish them.</source>
      <translation>还有步骤尚未运行；请继续以完成这些步骤。</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>原文</translation>
    </message>
    <message>
      <source>Source code</source>
      <translation>源代码</translation>
    </message>
    <message>
      <source>Spend at most</source>
      <translation>费用上限</translation>
    </message>
    <message>
      <source>Spent</source>
      <translation>已花费</translation>
    </message>
    <message>
      <source>Spot cut-off answers</source>
      <translation>识别截断的回答</translation>
    </message>
    <message>
      <source>Standard output could not be written (%1); send it somewhere else.</source>
      <translation>无法写入标准输出（%1）；请将输出重定向到别处。</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>已开始</translation>
    </message>
    <message>
      <source>State</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>已停止</translation>
    </message>
    <message>
      <source>Stopping</source>
      <translation>正在停止</translation>
    </message>
    <message>
      <source>Storage</source>
      <translation>存储</translation>
    </message>
    <message>
      <source>Storage error</source>
      <translation>存储错误</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>策略</translation>
    </message>
    <message>
      <source>Structured output</source>
      <translation>结构化输出</translation>
    </message>
    <message>
      <source>SubStation subtitles</source>
      <translation>SubStation 字幕</translation>
    </message>
    <message>
      <source>Subject</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Summaries and rough drafts, on an older computer</source>
      <translation>摘要和草稿，适合较旧的电脑</translation>
    </message>
    <message>
      <source>Summaries by</source>
      <translation>摘要来源</translation>
    </message>
    <message>
      <source>Summarise</source>
      <translation>摘要</translation>
    </message>
    <message>
      <source>Summary of chunk %1</source>
      <translation>分块 %1 的摘要</translation>
    </message>
    <message>
      <source>TASK</source>
      <translation>任务</translation>
    </message>
    <message>
      <source>TEXT</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>TITLE</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>TLS with the broker at %1 failed (%2); check its name, execution.broker.ca_file and execution.broker.certificate_file.</source>
      <translation>与 %1 的消息代理建立 TLS 失败（%2）；请检查其名称、execution.broker.ca_file 和 execution.broker.certificate_file。</translation>
    </message>
    <message>
      <source>TMX files, one to a line. Exact matches are taken from them, and near ones are shown to the model.</source>
      <translation>TMX 文件，每行一个。完全匹配直接采用，近似匹配提供给模型参考。</translation>
    </message>
    <message>
      <source>Takes a stored answer for the same text, task and model instead of paying again.</source>
      <translation>文本、任务和模型都相同时，使用已存储的回答，不再重复付费。</translation>
    </message>
    <message>
      <source>Takes approved translations from TMX. It can be given several times.</source>
      <translation>从 TMX 采用已认可的译文。可多次指定。</translation>
    </message>
    <message>
      <source>Takes back the changes in a table for a reviewer.</source>
      <translation>导入审校用表格中的修改。</translation>
    </message>
    <message>
      <source>Takes the most recent session.</source>
      <translation>使用最近的会话。</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>任务</translation>
    </message>
    <message>
      <source>Tells of every answer and every retry.</source>
      <translation>报告每个回答和每次重试。</translation>
    </message>
    <message>
      <source>Temperature</source>
      <translation>温度</translation>
    </message>
    <message>
      <source>Terms for a rewrite, as CSV: the term, what to write for it, and a note such as a gender.</source>
      <translation>改写用的术语，CSV 格式：术语、目标写法，以及性别等备注。</translation>
    </message>
    <message>
      <source>Tesseract could not read the picture: %1</source>
      <translation>Tesseract 无法读取该图片：%1</translation>
    </message>
    <message>
      <source>Tesseract failed (%1).</source>
      <translation>Tesseract 运行失败（%1）。</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>Thai (windows-874)</source>
      <translation>泰文（windows-874）</translation>
    </message>
    <message>
      <source>That attempt answered a part that has since been cut differently; pick another.</source>
      <translation>该次尝试所回答的部分此后已被重新切分；请另选一次。</translation>
    </message>
    <message>
      <source>That attempt lacks some of the blocks; pick another.</source>
      <translation>该次尝试缺少部分文本块；请另选一次。</translation>
    </message>
    <message>
      <source>That is not LiteLLM’s table of prices; the catalogue stays as it is.</source>
      <translation>这不是 LiteLLM 的价格表；目录保持不变。</translation>
    </message>
    <message>
      <source>That is not the passphrase of the store; give the right one.</source>
      <translation>存储库口令不正确；请提供正确的口令。</translation>
    </message>
    <message>
      <source>The API key for %1 holds a space, a line break or another character that no key has; copy it again into the window or into %2.</source>
      <translation>%1 的 API 密钥含有空格、换行符或其他不应出现的字符；请重新复制到窗口或 %2 中。</translation>
    </message>
    <message>
      <source>The Host header does not name this server; call it by its address.</source>
      <translation>Host 标头指向的不是此服务器；请使用其地址访问。</translation>
    </message>
    <message>
      <source>The account at %1 has no credit or quota left (%2); add some or wait for it, then resume.</source>
      <translation>%1 上的账户余额或配额已用尽（%2）；请充值或等待配额恢复，然后继续。</translation>
    </message>
    <message>
      <source>The address to listen on. Any but loopback needs CHUNKWRIGHT_SERVE_TOKEN.</source>
      <translation>监听的地址。非环回地址需要 CHUNKWRIGHT_SERVE_TOKEN。</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>回答</translation>
    </message>
    <message>
      <source>The answer cites %1, from which it had no note.</source>
      <translation>回答引用了 %1，但并未获得来自该处的笔记。</translation>
    </message>
    <message>
      <source>The answer does not fit the fields: %1.</source>
      <translation>回答与字段不符：%1。</translation>
    </message>
    <message>
      <source>The answer does not follow on from the one before as its source does.</source>
      <translation>回答未像原文那样与前文衔接。</translation>
    </message>
    <message>
      <source>The answer for “%1” gives %2 another sign.</source>
      <translation>“%1”的回答改变了 %2 的正负号。</translation>
    </message>
    <message>
      <source>The answer for “%1” has another month for %2.</source>
      <translation>“%1”的回答把 %2 写成了别的月份。</translation>
    </message>
    <message>
      <source>The answer for “%1” lacks numbers of its source: %2.</source>
      <translation>“%1”的回答缺少原文中的数字：%2。</translation>
    </message>
    <message>
      <source>The answer for “%1” seems to be in %2.</source>
      <translation>“%1”的回答似乎是另一种语言：%2。</translation>
    </message>
    <message>
      <source>The answer gives values of one record for another.</source>
      <translation>回答把一条记录的值给了另一条记录。</translation>
    </message>
    <message>
      <source>The answer has %1% of the length that was asked for.</source>
      <translation>回答的长度为要求长度的 %1%。</translation>
    </message>
    <message numerus="yes">
      <source>The answer has %Ln line(s), where its source has %1.</source>
      <translation>
        <numerusform>回答有 %Ln 行，而原文有 %1 行。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The answer has %Ln record(s), where the table has %1 for this text.</source>
      <translation>
        <numerusform>回答有 %Ln 条记录，而表格中这段文本有 %1 条。</numerusform>
      </translation>
    </message>
    <message>
      <source>The answer has lost or moved speakers or times: %1.</source>
      <translation>回答中的说话人或时间丢失或错位：%1。</translation>
    </message>
    <message>
      <source>The answer is %1% as long as its source.</source>
      <translation>回答的长度为原文的 %1%。</translation>
    </message>
    <message>
      <source>The answer is empty.</source>
      <translation>回答为空。</translation>
    </message>
    <message>
      <source>The answer is larger than the broker’s limit of %1 bytes a message; raise max_payload there, or lower chunking.size.</source>
      <translation>回答超过了消息代理每条消息 %1 字节的上限；请在那里调高 max_payload，或调低 chunking.size。</translation>
    </message>
    <message>
      <source>The answer is longer than quality.max_output_length, which is %1 characters.</source>
      <translation>回答长于 quality.max_output_length（%1 个字符）。</translation>
    </message>
    <message numerus="yes">
      <source>The answer is missing for %Ln more chunk(s).</source>
      <translation>
        <numerusform>另有 %Ln 个分块缺少回答。</numerusform>
      </translation>
    </message>
    <message>
      <source>The answer is only %1% as long as its source.</source>
      <translation>回答的长度仅为原文的 %1%。</translation>
    </message>
    <message>
      <source>The answer lacks the glossary’s %1.</source>
      <translation>回答中缺少术语表规定的%1。</translation>
    </message>
    <message>
      <source>The answer reads like an error message: “%1”</source>
      <translation>回答看起来像一条错误消息：“%1”</translation>
    </message>
    <message>
      <source>The answer repeats a part of the prompt.</source>
      <translation>回答重复了提示词的一部分。</translation>
    </message>
    <message>
      <source>The answer repeats itself where the source does not.</source>
      <translation>回答中出现了原文没有的重复。</translation>
    </message>
    <message>
      <source>The answer seems to have more than its source in “%1”.</source>
      <translation>回答在“%1”处似乎比原文多出内容。</translation>
    </message>
    <message>
      <source>The answer stops in the middle of a sentence, before the end of its source.</source>
      <translation>回答停在句子中间，未到原文结尾。</translation>
    </message>
    <message>
      <source>The answer was cut off at the output limit.</source>
      <translation>回答在输出上限处被截断。</translation>
    </message>
    <message>
      <source>The answer was cut off at “%1”; check whether a space belongs there.</source>
      <translation>回答在“%1”处被截断；请检查此处是否应有空格。</translation>
    </message>
    <message>
      <source>The answer “%1” is not valid JSON: %2.</source>
      <translation>回答“%1”不是有效的 JSON：%2。</translation>
    </message>
    <message>
      <source>The answer “%1” is shorter than quality.min_output_length.</source>
      <translation>回答“%1”短于 quality.min_output_length。</translation>
    </message>
    <message>
      <source>The answer “%1” is unlike its source, so the original was kept.</source>
      <translation>回答“%1”与原文不符，因此保留了原文。</translation>
    </message>
    <message>
      <source>The batch at %1 expired before this request’s turn; try again.</source>
      <translation>%1 的批处理在轮到此请求前已过期；请重试。</translation>
    </message>
    <message>
      <source>The batch did not reach the provider; try again.</source>
      <translation>批处理未送达提供商；请重试。</translation>
    </message>
    <message>
      <source>The batch has ended, but not all of its answers can be read; resume later, or cancel it to keep those that can.</source>
      <translation>批处理已结束，但部分回答无法读取；请稍后继续，或取消它以保留可读取的回答。</translation>
    </message>
    <message>
      <source>The batch was cancelled.</source>
      <translation>批处理已取消。</translation>
    </message>
    <message>
      <source>The batch was not taken. %1</source>
      <translation>批处理未被接收。%1</translation>
    </message>
    <message>
      <source>The block “%1” came back empty, so the original was kept.</source>
      <translation>文本块“%1”返回为空，因此保留了原文。</translation>
    </message>
    <message>
      <source>The block “%1” did not come back under its marker.</source>
      <translation>文本块“%1”未在其标记下返回。</translation>
    </message>
    <message>
      <source>The body did not arrive whole; send it again.</source>
      <translation>请求体未完整送达；请重新发送。</translation>
    </message>
    <message>
      <source>The body has more than %1 bytes; shorten it, or raise server.max_body_bytes.</source>
      <translation>请求体超过 %1 字节；请将其缩短，或调高 server.max_body_bytes。</translation>
    </message>
    <message>
      <source>The body is a form; send JSON.</source>
      <translation>请求体是表单；请发送 JSON。</translation>
    </message>
    <message>
      <source>The body is not valid JSON: %1.</source>
      <translation>请求体不是有效的 JSON：%1。</translation>
    </message>
    <message>
      <source>The book’s part “%1” is not text, and was not read.</source>
      <translation>书中的“%1”部分不是文本，未予读取。</translation>
    </message>
    <message>
      <source>The broker at %1 cannot keep the queue (%2); check its JetStream settings.</source>
      <translation>%1 的消息代理无法保存队列（%2）；请检查其 JetStream 设置。</translation>
    </message>
    <message>
      <source>The broker at %1 forbids a subject (%2); permit this user “chunkwright.&gt;” and “$JS.&gt;”.</source>
      <translation>%1 的消息代理禁止了某个主题（%2）；请允许该用户使用“chunkwright.&gt;”和“$JS.&gt;”。</translation>
    </message>
    <message>
      <source>The broker at %1 has no JetStream; start it as “nats-server -js”.</source>
      <translation>%1 的消息代理未启用 JetStream；请用“nats-server -js”启动它。</translation>
    </message>
    <message>
      <source>The broker at %1 offers no TLS; turn it on there.</source>
      <translation>%1 的消息代理不提供 TLS；请在那里启用。</translation>
    </message>
    <message>
      <source>The broker at %1 refused the credentials; set CHUNKWRIGHT_QUEUE_USER and CHUNKWRIGHT_QUEUE_PASSWORD, CHUNKWRIGHT_QUEUE_TOKEN, or execution.broker.credentials_file.</source>
      <translation>%1 的消息代理拒绝了凭据；请设置 CHUNKWRIGHT_QUEUE_USER 和 CHUNKWRIGHT_QUEUE_PASSWORD、CHUNKWRIGHT_QUEUE_TOKEN 或 execution.broker.credentials_file。</translation>
    </message>
    <message>
      <source>The broker has been away for %1: %2</source>
      <translation>消息代理已中断 %1：%2</translation>
    </message>
    <message>
      <source>The broker is back.</source>
      <translation>消息代理已恢复。</translation>
    </message>
    <message>
      <source>The budget of %1 is reached, as up to %2 is spent and the next request could cost %3; raise budget.max_cost_usd and resume.</source>
      <translation>已达到 %1 的预算：至多已花费 %2，而下一个请求可能花费 %3；请调高 budget.max_cost_usd 后继续。</translation>
    </message>
    <message>
      <source>The cheapest that is not measurably worse than the best: %1</source>
      <translation>不明显差于最佳的最省设置：%1</translation>
    </message>
    <message>
      <source>The chunk size is too small for the character U+%1, which takes %2 tokens; raise chunking.size.</source>
      <translation>分块大小容不下字符 U+%1，该字符占 %2 个词元；请调高 chunking.size。</translation>
    </message>
    <message>
      <source>The chunk size leaves no room for any text; raise chunking.size.</source>
      <translation>分块大小容不下任何文本；请调高 chunking.size。</translation>
    </message>
    <message>
      <source>The chunk with what was missed came in place %1.</source>
      <translation>包含未命中内容的分块排在第 %1 位。</translation>
    </message>
    <message>
      <source>The chunk would be over the limit; end it earlier, or raise the size.</source>
      <translation>分块会超出上限；请提前结束该分块，或调高大小。</translation>
    </message>
    <message>
      <source>The comments of reviewers stay in their own words.</source>
      <translation>审阅者的批注保留原文。</translation>
    </message>
    <message>
      <source>The connection to the broker at %1 broke.</source>
      <translation>与 %1 的消息代理的连接已断开。</translation>
    </message>
    <message>
      <source>The connection “%1” does not go with the provider “%2”; reset model.connection or model.provider.</source>
      <translation>连接“%1”与提供商“%2”不匹配；请重置 model.connection 或 model.provider。</translation>
    </message>
    <message>
      <source>The correction of “%1” adds or takes away a negation.</source>
      <translation>对“%1”的修改增加或去掉了否定。</translation>
    </message>
    <message>
      <source>The correction of “%1” changes what must or may be done.</source>
      <translation>对“%1”的修改改变了必须或可以做的事。</translation>
    </message>
    <message>
      <source>The correction of “%1” has lost the name “%2”.</source>
      <translation>对“%1”的修改丢失了名称“%2”。</translation>
    </message>
    <message>
      <source>The data behind a chart keeps its old labels, which come back if that data is edited.</source>
      <translation>图表背后的数据保留旧标签；编辑这些数据时旧标签会重新出现。</translation>
    </message>
    <message>
      <source>The disk that holds the store “%1” is full; free some space, then resume.</source>
      <translation>存储库“%1”所在的磁盘已满；请释放一些空间后继续。</translation>
    </message>
    <message>
      <source>The document gives different values for %1.</source>
      <translation>文档对 %1 给出了不同的值。</translation>
    </message>
    <message>
      <source>The document has tracked changes. Its translation has them all accepted.</source>
      <translation>该文档含有修订。译文中所有修订均已接受。</translation>
    </message>
    <message>
      <source>The documents have no words to ask about.</source>
      <translation>文档中没有可供提问的文字。</translation>
    </message>
    <message>
      <source>The download does not have the hub’s checksum, and was deleted; try again.</source>
      <translation>下载内容与模型站的校验和不符，已删除；请重试。</translation>
    </message>
    <message>
      <source>The download is paused.</source>
      <translation>下载已暂停。</translation>
    </message>
    <message>
      <source>The earlier answer was kept: %1</source>
      <translation>已保留先前的回答：%1</translation>
    </message>
    <message>
      <source>The embedding model. If empty, the catalogue’s default for a hosted service.</source>
      <translation>嵌入模型。留空时，托管服务使用目录中的默认模型。</translation>
    </message>
    <message numerus="yes">
      <source>The exported report lists %Ln more.</source>
      <translation>
        <numerusform>导出的报告中还列有 %Ln 项。</numerusform>
      </translation>
    </message>
    <message>
      <source>The field in which a server that is compatible with OpenAI takes the output limit.</source>
      <translation>兼容 OpenAI 的服务器用于接收输出上限的字段。</translation>
    </message>
    <message>
      <source>The file could not be packed; export it in another format.</source>
      <translation>无法打包文件；请导出为其他格式。</translation>
    </message>
    <message>
      <source>The file is cut off in the times of its last cue.</source>
      <translation>文件在最后一条字幕的时间轴处被截断。</translation>
    </message>
    <message>
      <source>The folder “%1” could not be made; choose another place.</source>
      <translation>无法创建文件夹“%1”；请另选位置。</translation>
    </message>
    <message>
      <source>The folder “%1” could not be made; set storage.base_path to a writable place.</source>
      <translation>无法创建文件夹“%1”；请将 storage.base_path 设为可写的位置。</translation>
    </message>
    <message>
      <source>The folder “%1” is not empty; choose a new or empty one.</source>
      <translation>文件夹“%1”不为空；请选择新文件夹或空文件夹。</translation>
    </message>
    <message>
      <source>The format of results that go to a folder. The usual one is that of the source for a rewrite, and otherwise Markdown.</source>
      <translation>结果写入文件夹时的格式。常规格式对于改写是源文件的格式，其他情况是 Markdown。</translation>
    </message>
    <message>
      <source>The glossary does not say which of the languages it is for; head each column with its language.</source>
      <translation>术语表未说明适用于哪种语言；请在每列的表头写明语言。</translation>
    </message>
    <message>
      <source>The glossary has both “%2” and “%3” for “%1”; give each a note that says when it applies, or write “%2/%3” to allow either.</source>
      <translation>术语表中“%1”同时有“%2”和“%3”；请为每个加上说明适用场合的备注，或写成“%2/%3”以允许任一译法。</translation>
    </message>
    <message>
      <source>The glossary has no term for %1; add a column for it, or leave the glossary out.</source>
      <translation>术语表中没有 %1 的术语；请为其添加一列，或不使用术语表。</translation>
    </message>
    <message>
      <source>The headers of the columns of a CSV table that are translated or proofread, with commas between them.</source>
      <translation>CSV 表格中要翻译或校对的列的表头，以逗号分隔。</translation>
    </message>
    <message>
      <source>The key for %1</source>
      <translation>%1 的密钥</translation>
    </message>
    <message>
      <source>The kinds of boundary to cut at, best first.</source>
      <translation>可在哪些边界处切分，按优先顺序排列。</translation>
    </message>
    <message>
      <source>The language of “%1” could not be told; name it with --language.</source>
      <translation>无法识别“%1”的语言；请用 --language 指定。</translation>
    </message>
    <message>
      <source>The language to write the result in.</source>
      <translation>结果使用的语言。</translation>
    </message>
    <message>
      <source>The language to write the result in. A translation can have several.</source>
      <translation>结果所用的语言。翻译可以有多种。</translation>
    </message>
    <message>
      <source>The last batch was not taken. %1</source>
      <translation>上一个批处理未被接受。%1</translation>
    </message>
    <message>
      <source>The last chunk has no next one; select the chunk before it.</source>
      <translation>最后一个分块之后没有分块；请选择它前面的分块。</translation>
    </message>
    <message>
      <source>The least important events that are logged.</source>
      <translation>记入日志的最低事件级别。</translation>
    </message>
    <message>
      <source>The length of a summary or an answer.</source>
      <translation>摘要或回答的长度。</translation>
    </message>
    <message>
      <source>The length was lowered to %1 words to fit the model.</source>
      <translation>为适应模型，长度已调低至 %1 词。</translation>
    </message>
    <message>
      <source>The library for PDF files could not be loaded (%1); install the program again.</source>
      <translation>无法加载用于 PDF 文件的库（%1）；请重新安装程序。</translation>
    </message>
    <message>
      <source>The longest wait between attempts, unless the provider asks for more.</source>
      <translation>两次尝试之间的最长等待时间，除非提供商要求等待更久。</translation>
    </message>
    <message>
      <source>The memory has no translation into %1.</source>
      <translation>记忆库中没有 %1 的译文。</translation>
    </message>
    <message>
      <source>The memory needs a file; name it with -o, such as -o memory.tmx.</source>
      <translation>记忆库需要一个文件；请用 -o 指定，例如 -o memory.tmx。</translation>
    </message>
    <message>
      <source>The model at %1 stopped before it had finished (%2); try again.</source>
      <translation>%1 上的模型未完成就停止了（%2）；请重试。</translation>
    </message>
    <message>
      <source>The model catalogue “%1” cannot be used (%2); correct or remove it.</source>
      <translation>无法使用模型目录“%1”（%2）；请更正或移除。</translation>
    </message>
    <message>
      <source>The model could not be fetched from %1 (%2); try again, and the download goes on where it stopped.</source>
      <translation>无法从 %1 获取模型（%2）；重试后将从中断处继续下载。</translation>
    </message>
    <message>
      <source>The model declined: “%1”</source>
      <translation>模型拒绝回答：“%1”</translation>
    </message>
    <message>
      <source>The model is not downloaded yet; get it under “Connect a model”, or with “chunkwright-cli download”.</source>
      <translation>模型尚未下载；请在“连接模型”中或用“chunkwright-cli download”获取。</translation>
    </message>
    <message>
      <source>The model needs %1 more in “%2”, where %3 are free; make room and try again.</source>
      <translation>模型还需要 %1，而“%2”只剩 %3；请腾出空间后重试。</translation>
    </message>
    <message numerus="yes">
      <source>The model planned %Ln section(s), of which long_answer.max_chunks keeps %1.</source>
      <translation>
        <numerusform>模型规划了 %Ln 个章节，按 long_answer.max_chunks 保留其中 %1 个。</numerusform>
      </translation>
    </message>
    <message>
      <source>The model says that it left some of the answer out: “%1”.</source>
      <translation>模型称其省略了部分回答：“%1”。</translation>
    </message>
    <message>
      <source>The model “%1” cannot be read (%2).</source>
      <translation>无法读取模型“%1”（%2）。</translation>
    </message>
    <message>
      <source>The model “%1” is unpriced, so budget.max_cost_usd cannot be kept; set embedding.price.input.</source>
      <translation>模型“%1”没有价格，无法遵守 budget.max_cost_usd；请设置 embedding.price.input。</translation>
    </message>
    <message>
      <source>The model “%1” is unpriced, so budget.max_cost_usd cannot be kept; set model.price.input and model.price.output.</source>
      <translation>模型“%1”未定价，因此无法保证不超过 budget.max_cost_usd；请设置 model.price.input 和 model.price.output。</translation>
    </message>
    <message>
      <source>The model’s name, as its provider spells it, or a GGUF file for “local”. If empty, the provider’s usual one.</source>
      <translation>提供商使用的模型名称；对“local”也可以是 GGUF 文件。留空则使用提供商的常用模型。</translation>
    </message>
    <message>
      <source>The model’s reasoning was taken out of the answer.</source>
      <translation>已从回答中去除模型的推理内容。</translation>
    </message>
    <message>
      <source>The model’s remark “%1” was taken out of the answer.</source>
      <translation>已从回答中去除模型的附言“%1”。</translation>
    </message>
    <message>
      <source>The model’s remarks round the text were taken out of the answer.</source>
      <translation>已从回答中去除模型在正文前后的附言。</translation>
    </message>
    <message>
      <source>The most overlap that the semantic strategy gives to the parts of a split paragraph.</source>
      <translation>语义策略拆分段落时，各部分之间的最大重叠量。</translation>
    </message>
    <message>
      <source>The most requests that are under way together.</source>
      <translation>同时进行的最大请求数。</translation>
    </message>
    <message>
      <source>The most requests that start in any minute.</source>
      <translation>任意一分钟内最多发起的请求数。</translation>
    </message>
    <message>
      <source>The most sections that the model may plan. You can add more to its outline.</source>
      <translation>模型最多可规划的章节数。您可以在其大纲中添加更多章节。</translation>
    </message>
    <message>
      <source>The most that a chunk holds, overlap included. It is lowered where the model needs that.</source>
      <translation>一个分块的最大容量，含重叠部分。模型有需要时会自动调低。</translation>
    </message>
    <message>
      <source>The most that the model takes in one request, prompt and answer together.</source>
      <translation>模型在一次请求中的最大容量，含提示词和回答。</translation>
    </message>
    <message>
      <source>The most that the model writes in one answer.</source>
      <translation>模型在一次回答中的最大输出量。</translation>
    </message>
    <message>
      <source>The most tokens, of prompts and answers together, in any minute.</source>
      <translation>任意一分钟内最多使用的词元数，含提示词和回答。</translation>
    </message>
    <message>
      <source>The notes did not get short enough to merge, so they stand one after another; try another model or smaller chunks.</source>
      <translation>笔记未能缩短到可以合并的程度，因此依次列出；请换用其他模型或更小的分块。</translation>
    </message>
    <message>
      <source>The notes have not been merged.</source>
      <translation>笔记尚未合并。</translation>
    </message>
    <message>
      <source>The offline summariser cannot follow your instruction.</source>
      <translation>离线摘要器无法遵循您的指令。</translation>
    </message>
    <message>
      <source>The offline summariser is not a language model and can only pick sentences for a summary; connect a model by setting model.provider and model.name.</source>
      <translation>离线摘要器不是语言模型，只能挑选句子组成摘要；请设置 model.provider 和 model.name 以连接模型。</translation>
    </message>
    <message>
      <source>The offline summariser is not a language model: it picks sentences from the document.</source>
      <translation>离线摘要器不是语言模型：它只从文档中挑选句子。</translation>
    </message>
    <message>
      <source>The outline</source>
      <translation>大纲</translation>
    </message>
    <message>
      <source>The outline is empty; give each section a line.</source>
      <translation>大纲为空；请为每个章节写一行。</translation>
    </message>
    <message>
      <source>The outline is ready; change it if you like, and then write the sections.</source>
      <translation>大纲已就绪；可按需修改，然后撰写各章节。</translation>
    </message>
    <message>
      <source>The output limit of each request. A section that reaches it is continued.</source>
      <translation>每个请求的输出上限。达到上限的章节会续写。</translation>
    </message>
    <message>
      <source>The output limit of the request for the outline.</source>
      <translation>大纲请求的输出上限。</translation>
    </message>
    <message>
      <source>The overlap was not found in the answer, so its start may repeat the chunk before.</source>
      <translation>回答中未找到重叠部分，因此其开头可能与上一个分块重复。</translation>
    </message>
    <message>
      <source>The pages of “%1” cannot be changed (%2); choose the reflowed layout, or another format.</source>
      <translation>无法修改“%1”的页面（%2）；请选择重排版式或其他格式。</translation>
    </message>
    <message>
      <source>The paragraph “%1” is missing from the answer.</source>
      <translation>回答中缺少段落“%1”。</translation>
    </message>
    <message>
      <source>The paragraph “%1” is missing, or was run into the one before.</source>
      <translation>段落“%1”缺失，或与上一段连在了一起。</translation>
    </message>
    <message>
      <source>The paragraph “%1” repeats section %2.</source>
      <translation>段落“%1”与章节 %2 重复。</translation>
    </message>
    <message>
      <source>The paragraph “%1” seems to be missing.</source>
      <translation>段落“%1”似乎缺失。</translation>
    </message>
    <message>
      <source>The paragraph “%1” seems to have no source.</source>
      <translation>段落“%1”似乎没有对应的原文。</translation>
    </message>
    <message>
      <source>The password is wrong; try another.</source>
      <translation>密码错误；请换一个再试。</translation>
    </message>
    <message>
      <source>The port to listen on. 0 takes any that is free.</source>
      <translation>监听的端口。0 表示任一空闲端口。</translation>
    </message>
    <message>
      <source>The preset “%1” could not be deleted (%2); check the folder “%3”.</source>
      <translation>无法删除预设“%1”（%2）；请检查文件夹“%3”。</translation>
    </message>
    <message>
      <source>The price of the answer, reasoning included.</source>
      <translation>回答的价格，含推理部分。</translation>
    </message>
    <message>
      <source>The price of the prompt.</source>
      <translation>提示词的价格。</translation>
    </message>
    <message>
      <source>The price of the text.</source>
      <translation>文本的价格。</translation>
    </message>
    <message>
      <source>The prices are another seller’s; set model.price.input and model.price.output if %1 charges differently.</source>
      <translation>这些价格来自其他销售方；如果 %1 的收费不同，请设置 model.price.input 和 model.price.output。</translation>
    </message>
    <message>
      <source>The prices are up to date.</source>
      <translation>价格已是最新。</translation>
    </message>
    <message>
      <source>The prices could not be fetched from %1 (%2); try again later.</source>
      <translation>无法从 %1 获取价格（%2）；请稍后重试。</translation>
    </message>
    <message>
      <source>The prices date from %1; check them with the provider.</source>
      <translation>价格更新于 %1；请向提供商核实。</translation>
    </message>
    <message>
      <source>The program ended in the middle of the run; resume it to go on.</source>
      <translation>程序在运行中途退出；可继续该运行。</translation>
    </message>
    <message>
      <source>The program ended while this request was under way.</source>
      <translation>程序在此请求进行期间退出。</translation>
    </message>
    <message>
      <source>The prompt is too long for the model at %1 (%2); lower chunking.size or set model.context_window.</source>
      <translation>提示词对 %1 上的模型来说过长（%2）；请调低 chunking.size，或设置 model.context_window。</translation>
    </message>
    <message>
      <source>The prompt leaves no room for text in %1; shorten the instruction or raise that limit.</source>
      <translation>提示词已占满%1，容不下文本；请缩短指令或调高该上限。</translation>
    </message>
    <message>
      <source>The prompt leaves the model no room to answer; shorten the instruction or choose a model with a larger context window.</source>
      <translation>提示词过长，模型没有回答的空间；请缩短指令，或选择上下文窗口更大的模型。</translation>
    </message>
    <message>
      <source>The prompt’s tag %1 was taken out of the answer.</source>
      <translation>已从回答中去除提示词的标签 %1。</translation>
    </message>
    <message>
      <source>The protocol to speak.</source>
      <translation>使用的协议。</translation>
    </message>
    <message>
      <source>The protocol to speak. “local” runs a model on this computer, “offline” picks sentences and is not a language model, and “echo” is a dry run.</source>
      <translation>使用的协议。“local”在本机运行模型；“offline”只挑选句子，不是语言模型；“echo”是试运行。</translation>
    </message>
    <message>
      <source>The provider asks for a wait of %1; resume after that.</source>
      <translation>提供商要求等待 %1；请届时再继续。</translation>
    </message>
    <message>
      <source>The provider does not know the batch; resume with the key that sent it, or cancel it.</source>
      <translation>提供商找不到该批处理；请用发送它的密钥继续，或将其取消。</translation>
    </message>
    <message>
      <source>The provider has been failing for %1: %2</source>
      <translation>提供商已持续故障 %1：%2</translation>
    </message>
    <message>
      <source>The provider is back</source>
      <translation>提供商已恢复</translation>
    </message>
    <message>
      <source>The provider keeps failing; pausing for %1</source>
      <translation>提供商持续故障；暂停 %1</translation>
    </message>
    <message>
      <source>The provider no longer has the batch; try again.</source>
      <translation>提供商已不再保留该批处理；请重试。</translation>
    </message>
    <message>
      <source>The provider refused this text (%1); try another model.</source>
      <translation>提供商拒绝了此文本（%1）；请尝试其他模型。</translation>
    </message>
    <message>
      <source>The provider refused this text; try another model.</source>
      <translation>提供商拒绝处理此文本；请换用其他模型。</translation>
    </message>
    <message>
      <source>The rate limit of %1 was reached (%2); wait, or lower execution.max_parallel_chunks.</source>
      <translation>已达到 %1 的速率限制（%2）；请稍候，或调低 execution.max_parallel_chunks。</translation>
    </message>
    <message>
      <source>The reply from %1 broke off before its end; try again.</source>
      <translation>%1 的响应在结束前中断；请重试。</translation>
    </message>
    <message>
      <source>The reply from %1 grew past %2; use smaller chunks, or raise limits.max_reply_bytes.</source>
      <translation>%1 的响应超过了 %2；请使用更小的分块，或调高 limits.max_reply_bytes。</translation>
    </message>
    <message>
      <source>The reply from %1 is not in the “%2” protocol; check model.base_url and model.provider.</source>
      <translation>%1 的响应不符合“%2”协议；请检查 model.base_url 和 model.provider。</translation>
    </message>
    <message>
      <source>The report would replace the result; give them different names.</source>
      <translation>报告会覆盖结果；请为两者指定不同的名称。</translation>
    </message>
    <message>
      <source>The request has %1 tokens, and the model takes %2 at most; shorten it.</source>
      <translation>请求有 %1 个词元，而模型最多接受 %2 个；请缩短请求。</translation>
    </message>
    <message>
      <source>The request is empty; say what is to be written.</source>
      <translation>请求为空；请说明要写什么。</translation>
    </message>
    <message>
      <source>The request is larger than the broker’s limit of %1 bytes a message; raise max_payload there, or lower chunking.size.</source>
      <translation>请求超过了消息代理每条消息 %1 字节的上限；请在那里调高 max_payload，或调低 chunking.size。</translation>
    </message>
    <message>
      <source>The request scores %1 (%2), which is below %3, so it gets one plain answer.</source>
      <translation>请求得分为 %1（%2），低于 %3，因此会直接回答。</translation>
    </message>
    <message>
      <source>The request scores %1 (%2), which reaches %3, so it gets an outline.</source>
      <translation>请求得分为 %1（%2），达到 %3，因此会规划大纲。</translation>
    </message>
    <message>
      <source>The request timed out, as %1 sent no answer for %2; try again, or raise execution.timeout_ms.</source>
      <translation>请求超时，%1 在 %2内未发送任何回答；请重试，或调高 execution.timeout_ms。</translation>
    </message>
    <message>
      <source>The request was cancelled.</source>
      <translation>请求已取消。</translation>
    </message>
    <message>
      <source>The request was not sent.</source>
      <translation>请求未发送。</translation>
    </message>
    <message>
      <source>The requests of a worker that gives no sign of life for this long go to another. A worker whose model is slow still gives signs.</source>
      <translation>工作节点在这么长时间内没有存活信号，其请求就会交给其他节点。模型较慢的工作节点仍会发出信号。</translation>
    </message>
    <message>
      <source>The result alone</source>
      <translation>仅结果</translation>
    </message>
    <message numerus="yes">
      <source>The result has gaps, as %Ln file(s) could not be read in full; mend or leave out what was not read, and run again.</source>
      <translation>
        <numerusform>有 %Ln 个文件未能完整读取，结果存在缺失；请修复或排除未读取的部分后重新运行。</numerusform>
      </translation>
    </message>
    <message>
      <source>The result in %1 has gaps, which are marked.</source>
      <translation>%1 的结果有缺漏，已作标注。</translation>
    </message>
    <message>
      <source>The result of “%1” cannot be written as .%2; end the name in .txt, .md, .html, .docx, .pdf or .json.</source>
      <translation>“%1”的结果无法写为 .%2 格式；请让文件名以 .txt、.md、.html、.docx、.pdf 或 .json 结尾。</translation>
    </message>
    <message>
      <source>The result of “%1” is “%2”, as its own name was taken.</source>
      <translation>由于原名称已被占用，“%1”的结果已保存为“%2”。</translation>
    </message>
    <message>
      <source>The result repeats itself much more than the source does.</source>
      <translation>结果中的重复内容远多于原文。</translation>
    </message>
    <message>
      <source>The result was saved as UTF-8, since some of its characters cannot be written in %1.</source>
      <translation>结果中有些字符无法用 %1 表示，因此已保存为 UTF-8。</translation>
    </message>
    <message>
      <source>The results of the batch at %1 lack this request; try again.</source>
      <translation>%1 的批处理结果中缺少此请求；请重试。</translation>
    </message>
    <message>
      <source>The reviewer has changed a number.</source>
      <translation>审校者更改了一个数字。</translation>
    </message>
    <message>
      <source>The reviewer has left this empty.</source>
      <translation>审校者将此处留空。</translation>
    </message>
    <message>
      <source>The reviewer says: %1</source>
      <translation>审校意见：%1</translation>
    </message>
    <message>
      <source>The run was cancelled; its answers so far are kept.</source>
      <translation>运行已取消；已有的回答均已保留。</translation>
    </message>
    <message>
      <source>The run’s model</source>
      <translation>本次运行的模型</translation>
    </message>
    <message>
      <source>The same with fewer mistakes, at half the speed</source>
      <translation>用途相同，错误更少，速度减半</translation>
    </message>
    <message>
      <source>The score from which a request gets an outline.</source>
      <translation>请求的得分达到此值时规划大纲。</translation>
    </message>
    <message>
      <source>The search found nothing in: %1.</source>
      <translation>搜索在以下文档中没有结果：%1。</translation>
    </message>
    <message>
      <source>The search found nothing on this.</source>
      <translation>搜索未找到相关内容。</translation>
    </message>
    <message>
      <source>The second reading gave no list of errors: “%1”</source>
      <translation>复读没有给出错误列表：“%1”</translation>
    </message>
    <message>
      <source>The semantic strategy splits a longer paragraph, even if it would fit in a chunk.</source>
      <translation>语义策略会拆分超过此长度的段落，即使一个分块容得下。</translation>
    </message>
    <message>
      <source>The sentence “%1” seems to be missing.</source>
      <translation>句子“%1”似乎缺失。</translation>
    </message>
    <message>
      <source>The server does not take the schema, so the prompt alone describes the answer.</source>
      <translation>服务器不接受该架构，因此仅由提示词描述回答。</translation>
    </message>
    <message>
      <source>The server has all the requests that it takes at once; try again shortly.</source>
      <translation>服务器的并发请求数已满；请稍后重试。</translation>
    </message>
    <message>
      <source>The server read only %1 of about %2 tokens of the prompt; set model.context_window to its real window.</source>
      <translation>提示词约有 %2 个词元，服务器只读取了 %1 个；请将 model.context_window 设为其实际窗口大小。</translation>
    </message>
    <message>
      <source>The server sent an error in place of an answer: “%1”</source>
      <translation>服务器返回了错误而非回答：“%1”</translation>
    </message>
    <message>
      <source>The service or local server that makes vectors.</source>
      <translation>生成向量的服务或本地服务器。</translation>
    </message>
    <message>
      <source>The session has no batch to cancel.</source>
      <translation>该会话没有可取消的批处理。</translation>
    </message>
    <message>
      <source>The session has no section “%1”; give a number from its outline.</source>
      <translation>会话中没有章节“%1”；请指定大纲中的编号。</translation>
    </message>
    <message>
      <source>The session is busy; wait until it has finished, or cancel it.</source>
      <translation>会话正忙；请等待其完成，或将其取消。</translation>
    </message>
    <message>
      <source>The session is not complete; resume it, or add --partial for a result with its gaps marked.</source>
      <translation>会话尚未完成；请继续该会话，或加上 --partial 以获取标出缺失处的结果。</translation>
    </message>
    <message>
      <source>The session’s batch would go on and be billed; cancel it with resume --cancel, or delete with --force.</source>
      <translation>该会话的批处理会继续运行并计费；请用 resume --cancel 取消，或加 --force 删除。</translation>
    </message>
    <message>
      <source>The settings for the broker cannot be used (%1); check the files in execution.broker.</source>
      <translation>消息代理的设置无法使用（%1）；请检查 execution.broker 中的文件。</translation>
    </message>
    <message>
      <source>The share of likely words to choose from. Many reasoning models refuse any value.</source>
      <translation>候选词的累计概率范围。许多推理模型不接受此参数。</translation>
    </message>
    <message>
      <source>The size was lowered to %1 tokens to fit %2.</source>
      <translation>为适应%2，大小已调低至 %1 个词元。</translation>
    </message>
    <message>
      <source>The step had changed by the time that the batch came back.</source>
      <translation>批处理返回时，该步骤已经改变。</translation>
    </message>
    <message>
      <source>The store cannot be encrypted while a session is running; let it finish first.</source>
      <translation>有会话正在运行时无法加密存储库；请先等待其完成。</translation>
    </message>
    <message>
      <source>The store is encrypted, but another program keeps its old pages in use; close that program and try again.</source>
      <translation>存储库已加密，但其他程序仍在使用其旧数据页；请关闭该程序后重试。</translation>
    </message>
    <message>
      <source>The store is encrypted; give its passphrase.</source>
      <translation>存储库已加密；请提供口令。</translation>
    </message>
    <message>
      <source>The store is not open; check storage.base_path.</source>
      <translation>存储库未打开；请检查 storage.base_path。</translation>
    </message>
    <message>
      <source>The store was encrypted while it was open here; open it again.</source>
      <translation>存储库在此处打开期间被加密；请重新打开。</translation>
    </message>
    <message>
      <source>The store “%1” cannot be used (%2); check its permissions, or set storage.base_path to another folder.</source>
      <translation>无法使用存储库“%1”（%2）；请检查其权限，或将 storage.base_path 设为其他文件夹。</translation>
    </message>
    <message>
      <source>The store “%1” cannot be written; check its permissions and free some space.</source>
      <translation>无法写入存储库“%1”；请检查其权限并释放一些空间。</translation>
    </message>
    <message>
      <source>The store “%1” could not be written, as its disk is full or failing; free some space, then resume.</source>
      <translation>磁盘已满或出现故障，无法写入存储库“%1”；请释放一些空间后继续。</translation>
    </message>
    <message>
      <source>The store “%1” holds no session; start one with “run”.</source>
      <translation>存储库“%1”中没有会话；请用“run”开始一个。</translation>
    </message>
    <message>
      <source>The store “%1” is damaged; restore it from a backup, or set storage.base_path to another folder.</source>
      <translation>存储库“%1”已损坏；请从备份恢复，或将 storage.base_path 设为其他文件夹。</translation>
    </message>
    <message>
      <source>The store “%1” was written by a later version of Chunkwright; use that version.</source>
      <translation>存储库“%1”由更高版本的 Chunkwright 写入；请使用该版本。</translation>
    </message>
    <message>
      <source>The stored structure of “%1” is damaged; open the file again.</source>
      <translation>为“%1”存储的结构已损坏；请重新打开该文件。</translation>
    </message>
    <message>
      <source>The store’s key could not be made; free some memory and try again.</source>
      <translation>无法生成存储库的密钥；请释放一些内存后重试。</translation>
    </message>
    <message>
      <source>The system keychain cannot be used (%1); start or unlock a keyring, or use an environment variable.</source>
      <translation>无法使用系统密钥链（%1）；请启动或解锁密钥环，或使用环境变量。</translation>
    </message>
    <message>
      <source>The tags of “%1” are too tangled at “%2” for new words to be put in; export in another format.</source>
      <translation>“%1”在“%2”处的标签过于错杂，无法写入新文字；请导出为其他格式。</translation>
    </message>
    <message>
      <source>The token is missing or wrong; send it as “Authorization: Bearer TOKEN”.</source>
      <translation>令牌缺失或有误；请以“Authorization: Bearer TOKEN”的形式发送。</translation>
    </message>
    <message>
      <source>The tokenizer in “%1” cannot be counted exactly here; unset model.tokenizer for an estimate.</source>
      <translation>此处无法按“%1”中的分词器精确计数；取消设置 model.tokenizer 即可使用估算。</translation>
    </message>
    <message>
      <source>The two passphrases differ; try again.</source>
      <translation>两次输入的口令不一致；请重试。</translation>
    </message>
    <message>
      <source>The unit of the overlap.</source>
      <translation>重叠的计量单位。</translation>
    </message>
    <message>
      <source>The unit of the size.</source>
      <translation>大小的计量单位。</translation>
    </message>
    <message>
      <source>The usual one</source>
      <translation>常规格式</translation>
    </message>
    <message>
      <source>The vectors cost %1.</source>
      <translation>向量花费了 %1。</translation>
    </message>
    <message>
      <source>The vectors of “%1” differ in size, so the server’s model has changed; give embedding.name the new one’s name.</source>
      <translation>“%1”的向量长度不一，说明服务器的模型已更换；请把 embedding.name 改为新模型的名称。</translation>
    </message>
    <message>
      <source>The wait before the second attempt.</source>
      <translation>第二次尝试前的等待时间。</translation>
    </message>
    <message>
      <source>The worker has no model; set model.provider and model.name.</source>
      <translation>工作节点没有模型；请设置 model.provider 和 model.name。</translation>
    </message>
    <message>
      <source>The worker “%1” gave no sign of life for %2.</source>
      <translation>工作节点“%1”已有 %2 没有存活信号。</translation>
    </message>
    <message>
      <source>The worker “%1” has messages of version %2, and this program of version %3; install the same release on both.</source>
      <translation>工作节点“%1”的消息版本为 %2，而本程序为 %3；请在两边安装同一发行版。</translation>
    </message>
    <message numerus="yes">
      <source>The worker “%1” serves “%2” at %3, %Ln request(s) at once.</source>
      <translation>
        <numerusform>工作节点“%1”在 %3 提供“%2”，同时处理 %Ln 个请求。</numerusform>
      </translation>
    </message>
    <message>
      <source>The workers can take %1 requests at once, but execution.max_parallel_chunks is %2 here.</source>
      <translation>工作节点可同时处理 %1 个请求，但此处的 execution.max_parallel_chunks 为 %2。</translation>
    </message>
    <message>
      <source>There are no fields to extract; list them, or give a JSON Schema as task.schema.</source>
      <translation>没有要提取的字段；请列出字段，或通过 task.schema 提供 JSON Schema。</translation>
    </message>
    <message>
      <source>There are no sessions yet.</source>
      <translation>还没有会话。</translation>
    </message>
    <message>
      <source>There is no answer to accept; run the chunk again or write one.</source>
      <translation>没有可接受的回答；请重新运行该分块，或自行撰写回答。</translation>
    </message>
    <message>
      <source>There is no command “%1”; the nearest is “%2”, and --help lists them all.</source>
      <translation>没有“%1”命令；最接近的是“%2”，--help 可列出所有命令。</translation>
    </message>
    <message>
      <source>There is no document that can be read; name one such as a PDF, DOCX or text file.</source>
      <translation>没有可读取的文档；请指定 PDF、DOCX 或文本文件等文档。</translation>
    </message>
    <message>
      <source>There is no field; name at least one.</source>
      <translation>没有字段；请至少指定一个。</translation>
    </message>
    <message>
      <source>There is no keychain to hold the key of an encrypted store; give a passphrase.</source>
      <translation>没有可保存加密存储库密钥的密钥链；请提供口令。</translation>
    </message>
    <message>
      <source>There is no model %1 here; ask for "core", which is the one that the server is set up with.</source>
      <translation>此处没有模型 %1；请使用 "core"，即服务器所配置的模型。</translation>
    </message>
    <message>
      <source>There is no model “%1” on this computer; set model.name to a GGUF file, or to one that Chunkwright offers, such as %2.</source>
      <translation>本机上没有模型“%1”；请将 model.name 设为 GGUF 文件或 Chunkwright 提供的模型，例如 %2。</translation>
    </message>
    <message>
      <source>There is no preset “%1”; use “%2” or one of: %3.</source>
      <translation>没有预设“%1”；请使用“%2”或以下之一：%3。</translation>
    </message>
    <message>
      <source>There is no question; give it as the instruction.</source>
      <translation>尚未提出问题；请将问题作为指令提供。</translation>
    </message>
    <message>
      <source>There is no request to answer; end “messages” with one from the user.</source>
      <translation>没有要回答的请求；“messages”应以一条用户消息结尾。</translation>
    </message>
    <message>
      <source>There is no result in %1 yet.</source>
      <translation>尚无 %1 的结果。</translation>
    </message>
    <message>
      <source>There is no session %1 in the store; choose one from the list of sessions.</source>
      <translation>存储库中没有会话 %1；请从会话列表中选择。</translation>
    </message>
    <message>
      <source>There is no session “%1”; “sessions” lists them.</source>
      <translation>没有会话“%1”；可用“sessions”列出所有会话。</translation>
    </message>
    <message>
      <source>There is no setting “%1”, since keys are never kept with the settings; use the keychain or a variable such as API_KEY_OPENAI.</source>
      <translation>没有“%1”这项设置，因为密钥从不与设置一起保存；请使用密钥链或 API_KEY_OPENAI 等变量。</translation>
    </message>
    <message>
      <source>There is no setting “%1”; the nearest is “%2”.</source>
      <translation>没有“%1”这项设置；最接近的是“%2”。</translation>
    </message>
    <message>
      <source>There is no tokenizer or file called “%1”; set model.tokenizer to o200k_base, cl100k_base, r50k_base, approximate or the path of a tokenizer.json.</source>
      <translation>没有名为“%1”的分词器或文件；请将 model.tokenizer 设为 o200k_base、cl100k_base、r50k_base、approximate 或 tokenizer.json 的路径。</translation>
    </message>
    <message>
      <source>There was only one note, so it was passed on as it is.</source>
      <translation>只有一条笔记，因此已原样传递。</translation>
    </message>
    <message>
      <source>This build has no support for workers; install libnats-dev and build again, or do without execution.queue.</source>
      <translation>此构建不支持工作节点；请安装 libnats-dev 后重新构建，或不使用 execution.queue。</translation>
    </message>
    <message>
      <source>This comes from a search, which saw %1% of the text. The rest may say more.</source>
      <translation>此结果来自搜索，只看到了文本的 %1%。其余部分可能还有内容。</translation>
    </message>
    <message>
      <source>This is a dry run: “echo” gives each chunk back unchanged.</source>
      <translation>这是空运行：“echo”会原样返回每个分块。</translation>
    </message>
    <message>
      <source>This job cannot go as a batch, and runs at once.</source>
      <translation>此任务无法批处理，将立即运行。</translation>
    </message>
    <message>
      <source>This program has no fonts to write a PDF with; choose DOCX or HTML.</source>
      <translation>本程序没有可用于生成 PDF 的字体；请选择 DOCX 或 HTML。</translation>
    </message>
    <message>
      <source>This run holds vectors, so that they are not bought again.</source>
      <translation>此运行保存着向量，以免再次购买。</translation>
    </message>
    <message>
      <source>This server answers only POST /api/chat.</source>
      <translation>此服务器只响应 POST /api/chat。</translation>
    </message>
    <message numerus="yes">
      <source>This subtitle has %Ln character(s) for %1 s, which is too fast to read.</source>
      <translation>
        <numerusform>此字幕在 %1 秒内有 %Ln 个字符，来不及阅读。</numerusform>
      </translation>
    </message>
    <message>
      <source>This was also changed here after the table was exported; that text is among the versions.</source>
      <translation>导出表格后此处也作过修改；那份文本保留在版本中。</translation>
    </message>
    <message>
      <source>This work is in a batch already, and would be paid for twice; resume the session %1 to collect or cancel that.</source>
      <translation>此工作已在批处理中，会被重复收费；请继续会话 %1 以取回或取消。</translation>
    </message>
    <message>
      <source>Those with a finding were left out; “chunkwright-cli check” lists them.</source>
      <translation>有问题的段落已略去；“chunkwright-cli check”可列出它们。</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>阈值</translation>
    </message>
    <message>
      <source>Time: %1 in all</source>
      <translation>时间：共 %1</translation>
    </message>
    <message>
      <source>To ask again for those that need a look: chunkwright-cli resume %1 --flagged</source>
      <translation>要重新请求需要复核的分块：chunkwright-cli resume %1 --flagged</translation>
    </message>
    <message>
      <source>To check</source>
      <translation>待核对</translation>
    </message>
    <message>
      <source>To use it: %1</source>
      <translation>使用方法：%1</translation>
    </message>
    <message>
      <source>Together they hold %1 tokens, which is over the limit; raise the size first.</source>
      <translation>两者共有 %1 个词元，超出上限；请先调高大小。</translation>
    </message>
    <message>
      <source>Token</source>
      <translation>词元</translation>
    </message>
    <message>
      <source>Token counts are estimates (%1); set model.tokenizer for exact ones.</source>
      <translation>词元数为估算值（%1）；如需精确计数，请设置 model.tokenizer。</translation>
    </message>
    <message>
      <source>Tokenizer</source>
      <translation>分词器</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>词元</translation>
    </message>
    <message>
      <source>Tokens a minute</source>
      <translation>每分钟词元数</translation>
    </message>
    <message>
      <source>Tokens in</source>
      <translation>输入词元</translation>
    </message>
    <message>
      <source>Tokens out</source>
      <translation>输出词元</translation>
    </message>
    <message>
      <source>Top p</source>
      <translation>Top p</translation>
    </message>
    <message>
      <source>Tracked changes</source>
      <translation>修订</translation>
    </message>
    <message>
      <source>Traditional Chinese (Big5)</source>
      <translation>繁体中文（Big5）</translation>
    </message>
    <message>
      <source>Translate</source>
      <translation>翻译</translation>
    </message>
    <message>
      <source>Translation, proofreading and extraction</source>
      <translation>翻译、校对和提取</translation>
    </message>
    <message>
      <source>Trial</source>
      <translation>试运行</translation>
    </message>
    <message>
      <source>Tries each of a setting’s values. It can be given for several settings.</source>
      <translation>逐一尝试某项设置的取值。可对多项设置使用。</translation>
    </message>
    <message>
      <source>Turkish (windows-1254)</source>
      <translation>土耳其文（windows-1254）</translation>
    </message>
    <message>
      <source>Turn it off for a compatible server that refuses stream_options.</source>
      <translation>若兼容服务器不接受 stream_options，请关闭此项。</translation>
    </message>
    <message>
      <source>Two columns of one table are now called “%1”, which Excel does not allow; edit one of them.</source>
      <translation>同一表格中有两列现在都叫“%1”，Excel 不允许这样；请修改其中一列。</translation>
    </message>
    <message>
      <source>Two fields are called “%1”; rename one.</source>
      <translation>有两个字段都名为“%1”；请重命名其中一个。</translation>
    </message>
    <message>
      <source>UPDATED</source>
      <translation>更新时间</translation>
    </message>
    <message>
      <source>USD</source>
      <translation>美元</translation>
    </message>
    <message>
      <source>USD per million tokens</source>
      <translation>美元/百万词元</translation>
    </message>
    <message>
      <source>Unicode (UTF-16BE)</source>
      <translation>Unicode（UTF-16BE）</translation>
    </message>
    <message>
      <source>Unicode (UTF-16LE)</source>
      <translation>Unicode（UTF-16LE）</translation>
    </message>
    <message>
      <source>Unicode (UTF-8)</source>
      <translation>Unicode（UTF-8）</translation>
    </message>
    <message>
      <source>Usage: chunkwright-cli %1 [OPTIONS]</source>
      <translation>用法：chunkwright-cli %1 [选项]</translation>
    </message>
    <message>
      <source>Usage: chunkwright-cli COMMAND [OPTIONS]</source>
      <translation>用法：chunkwright-cli 命令 [选项]</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>数值</translation>
    </message>
    <message>
      <source>Values: %1.</source>
      <translation>取值：%1。</translation>
    </message>
    <message>
      <source>Variable: %1.</source>
      <translation>变量：%1。</translation>
    </message>
    <message>
      <source>Vectors</source>
      <translation>向量</translation>
    </message>
    <message>
      <source>Vectors for %1 tokens are needed, and the model is unpriced.</source>
      <translation>需要 %1 个词元的向量，该模型没有价格。</translation>
    </message>
    <message>
      <source>Vectors for %1 tokens cost about %2.</source>
      <translation>%1 个词元的向量约需 %2。</translation>
    </message>
    <message>
      <source>Vectors for search, in many languages</source>
      <translation>多语言搜索向量</translation>
    </message>
    <message>
      <source>Vectors need an embedding model; set embedding.connection and embedding.name.</source>
      <translation>向量需要嵌入模型；请设置 embedding.connection 和 embedding.name。</translation>
    </message>
    <message>
      <source>Very high</source>
      <translation>很高</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>等待中</translation>
    </message>
    <message>
      <source>Warning</source>
      <translation>警告</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>网页</translation>
    </message>
    <message>
      <source>WebVTT subtitles</source>
      <translation>WebVTT 字幕</translation>
    </message>
    <message>
      <source>Webhooks</source>
      <translation>Webhook</translation>
    </message>
    <message>
      <source>Western (Mac Roman)</source>
      <translation>西欧（Mac Roman）</translation>
    </message>
    <message>
      <source>Western (windows-1252)</source>
      <translation>西欧（windows-1252）</translation>
    </message>
    <message>
      <source>What a chunk is told about the chunks before it: nothing, short summaries, or their text and answers.</source>
      <translation>向分块提供先前分块的哪些信息：不提供、简短摘要，或其文本和回答。</translation>
    </message>
    <message>
      <source>What a follow-up question builds on: each earlier question with its answer, in order.</source>
      <translation>追问的依据：按顺序排列的之前各问题及其回答。</translation>
    </message>
    <message>
      <source>What each chunk gives: its own text changed, any answer, notes for one summary or one answer, or fields for a table. A long answer has a request in place of a document.</source>
      <translation>每个分块产出什么：改写后的文本、任意回答、用于汇总成一份摘要或一个回答的笔记，或表格的字段。长篇回答以请求代替文档。</translation>
    </message>
    <message>
      <source>What each document says</source>
      <translation>各文档的说法</translation>
    </message>
    <message>
      <source>What holds for the whole of a rewrite, such as its subject, register and form of address. It goes with every chunk.</source>
      <translation>适用于整个改写的要求，例如主题、语体和称呼方式。它会随每个分块一起发送。</translation>
    </message>
    <message>
      <source>What it says</source>
      <translation>说法</translation>
    </message>
    <message>
      <source>What it was made of</source>
      <translation>所依据的内容</translation>
    </message>
    <message>
      <source>What needs a look</source>
      <translation>需要复核的内容</translation>
    </message>
    <message>
      <source>What runs call a worker that is started with these settings.</source>
      <translation>用这些设置启动的工作节点在运行中显示的名称。</translation>
    </message>
    <message>
      <source>What stands above the first cue was not read, from “%1” on.</source>
      <translation>未读取第一条字幕之前的内容（从“%1”起）。</translation>
    </message>
    <message>
      <source>What the documents say has not been merged.</source>
      <translation>各文档的说法尚未合并。</translation>
    </message>
    <message>
      <source>What the model is to do with each chunk, or the question that it is to answer.</source>
      <translation>要模型对每个分块做什么，或要它回答的问题。</translation>
    </message>
    <message>
      <source>What the model is to do, or the question to answer.</source>
      <translation>要模型执行的任务，或要回答的问题。</translation>
    </message>
    <message>
      <source>What to extract, as a JSON Schema of one record.</source>
      <translation>要提取的内容，以描述单条记录的 JSON Schema 表示。</translation>
    </message>
    <message>
      <source>What to extract, such as party,signed:date,fee:number.</source>
      <translation>要提取的内容，如 party,signed:date,fee:number。</translation>
    </message>
    <message>
      <source>When off, every chunk is cut right at the limit.</source>
      <translation>关闭后，每个分块都恰好在上限处切分。</translation>
    </message>
    <message>
      <source>Where sessions and logs are kept. It belongs on a local disk.</source>
      <translation>保存会话和日志的位置，应位于本地磁盘。</translation>
    </message>
    <message>
      <source>Where the answer is JSON, the server is sent a schema and holds the model to it.</source>
      <translation>回答为 JSON 时，向服务器发送架构以约束模型。</translation>
    </message>
    <message>
      <source>Where the documents disagree</source>
      <translation>文档之间的分歧</translation>
    </message>
    <message>
      <source>Whether an answer is written in sections, where the request does not decide.</source>
      <translation>不根据请求决定时，是否分章节撰写回答。</translation>
    </message>
    <message>
      <source>Whether an exported rewrite takes the place of its source, follows it block by block, is written as revisions of a DOCX or ODT file, or stands beside it in a table for a reviewer. A PDF keeps its pages unless it is reflowed.</source>
      <translation>导出的改写是取代原文、逐块跟在原文之后、写成 DOCX 或 ODT 文件的修订，还是在审阅表中与原文并列。PDF 保留原有页面，除非选择重排。</translation>
    </message>
    <message>
      <source>Whether an extracted table has a row for each document, or for each record in it.</source>
      <translation>提取的表格是每个文档一行，还是文档中的每条记录一行。</translation>
    </message>
    <message>
      <source>Whole answer</source>
      <translation>完整回答</translation>
    </message>
    <message>
      <source>Whole number</source>
      <translation>整数</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>词</translation>
    </message>
    <message>
      <source>Word document</source>
      <translation>Word 文档</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>词语</translation>
    </message>
    <message>
      <source>Words before the first block were removed: “%1”</source>
      <translation>已移除第一个文本块之前的文字：“%1”</translation>
    </message>
    <message>
      <source>Worker lost after</source>
      <translation>判定节点失联的时长</translation>
    </message>
    <message>
      <source>Worker name</source>
      <translation>工作节点名称</translation>
    </message>
    <message>
      <source>Workers</source>
      <translation>工作节点</translation>
    </message>
    <message>
      <source>Workers send no batches; turn off execution.batch or execution.queue.</source>
      <translation>工作节点不发送批处理；请关闭 execution.batch 或 execution.queue。</translation>
    </message>
    <message>
      <source>Write a long answer</source>
      <translation>撰写长篇回答</translation>
    </message>
    <message>
      <source>Write from the documents</source>
      <translation>依据文档撰写</translation>
    </message>
    <message>
      <source>Writes a JSON report of cost, timing and quality.</source>
      <translation>写出包含费用、耗时和质量的 JSON 报告。</translation>
    </message>
    <message>
      <source>Writes a rewrite beside its source, as a DOCX table for a reviewer.</source>
      <translation>将改写与原文并列，写成审校用的 DOCX 表格。</translation>
    </message>
    <message>
      <source>Writes a rewrite of a DOCX or ODT file as revisions, with findings as comments.</source>
      <translation>将 DOCX 或 ODT 文件的改写写成修订，并把发现的问题写成批注。</translation>
    </message>
    <message>
      <source>Writes a rewrite of a PDF on new pages, and not into its own.</source>
      <translation>把 PDF 的改写写到新页面上，而不是写回原页面。</translation>
    </message>
    <message>
      <source>Writes a session’s result.</source>
      <translation>写出会话的结果。</translation>
    </message>
    <message>
      <source>Writes each block of a rewrite after its source, or each page of a PDF.</source>
      <translation>把改写的每一块写在其原文之后；PDF 则逐页对照。</translation>
    </message>
    <message>
      <source>Writes that section of a long answer again.</source>
      <translation>重写长篇回答中的指定章节。</translation>
    </message>
    <message>
      <source>Writes to a file, or to a folder for several documents.</source>
      <translation>写入文件；有多个文档时写入文件夹。</translation>
    </message>
    <message>
      <source>XLIFF</source>
      <translation>XLIFF</translation>
    </message>
    <message>
      <source>XML</source>
      <translation>XML</translation>
    </message>
    <message>
      <source>XML tag</source>
      <translation>XML 标签</translation>
    </message>
    <message>
      <source>YAML</source>
      <translation>YAML</translation>
    </message>
    <message>
      <source>Yes or no</source>
      <translation>是或否</translation>
    </message>
    <message>
      <source>Your edit was kept, but it was made under another heading or table header.</source>
      <translation>已保留您的编辑，但它是在另一个标题或表头下作出的。</translation>
    </message>
    <message>
      <source>Your edit was kept, but its source has changed; it read “%1”.</source>
      <translation>已保留您的修改，但其原文已更改；原文曾为“%1”。</translation>
    </message>
    <message>
      <source>Your version of “%1” was kept, but it was made under another instruction.</source>
      <translation>已保留您对“%1”的版本，但它是在另一条指令下完成的。</translation>
    </message>
    <message>
      <source>Your version of “%1” was kept, but its terms in the glossary have changed.</source>
      <translation>已保留您对“%1”的版本，但其术语表中的术语已更改。</translation>
    </message>
    <message>
      <source>[Missing: %1]</source>
      <translation>[缺失：%1]</translation>
    </message>
    <message>
      <source>[Missing: a part of chunk %1 has no answer]</source>
      <translation>[缺失：分块 %1 的一部分没有回答]</translation>
    </message>
    <message>
      <source>[Missing: chunk %1 has no answer]</source>
      <translation>[缺失：分块 %1 没有回答]</translation>
    </message>
    <message>
      <source>[Missing: it could not be read]</source>
      <translation>[缺失：无法读取]</translation>
    </message>
    <message>
      <source>[Missing: it has no answer]</source>
      <translation>[缺失：没有回答]</translation>
    </message>
    <message>
      <source>[Missing: no section has been written]</source>
      <translation>[缺失：尚未撰写任何章节]</translation>
    </message>
    <message>
      <source>[Missing: section %1 is not finished]</source>
      <translation>[缺失：章节 %1 未完成]</translation>
    </message>
    <message>
      <source>[Missing: the notes below have not been merged into a summary]</source>
      <translation>[缺失：以下笔记尚未合并为摘要]</translation>
    </message>
    <message>
      <source>[Missing: what the documents say has not been merged]</source>
      <translation>[缺失：各文档的说法尚未合并]</translation>
    </message>
    <message>
      <source>`chunkwright-cli settings` prints this page from the program's own table. How settings are given,
and which source wins, is in [the command line](command-line.md#settings).</source>
      <translation>本页由 `chunkwright-cli settings` 根据程序自身的设置表输出。设置的指定方式
及各来源的优先级，请参阅[命令行](command-line.md#settings)。</translation>
    </message>
    <message>
      <source>a %1 model</source>
      <translation>%1 模型</translation>
    </message>
    <message>
      <source>a JSON object</source>
      <translation>JSON 对象</translation>
    </message>
    <message>
      <source>a Split pattern of its own</source>
      <translation>自定义的 Split 模式</translation>
    </message>
    <message>
      <source>a list</source>
      <translation>列表</translation>
    </message>
    <message>
      <source>a number from %1 to %2</source>
      <translation>%1 到 %2 之间的数字</translation>
    </message>
    <message>
      <source>a quarter of the size</source>
      <translation>大小的四分之一</translation>
    </message>
    <message>
      <source>a sequence of pre-tokenizers of its own</source>
      <translation>自定义的预分词器序列</translation>
    </message>
    <message>
      <source>a tenth of the size, up to 500</source>
      <translation>大小的十分之一，最多 500</translation>
    </message>
    <message>
      <source>a value is too long</source>
      <translation>有一个值过长</translation>
    </message>
    <message>
      <source>a vocabulary that lacks some bytes</source>
      <translation>缺少部分字节的词表</translation>
    </message>
    <message>
      <source>a whole number from %1 to %2</source>
      <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
      <source>about %1</source>
      <translation>约 %1</translation>
    </message>
    <message>
      <source>accepted</source>
      <translation>已接受</translation>
    </message>
    <message>
      <source>an address that starts with http:// or https://</source>
      <translation>以 http:// 或 https:// 开头的地址</translation>
    </message>
    <message>
      <source>and %1 more</source>
      <translation>及另外 %1 个</translation>
    </message>
    <message>
      <source>as set</source>
      <translation>当前设置</translation>
    </message>
    <message>
      <source>as the provider reports</source>
      <translation>以提供商报告为准</translation>
    </message>
    <message>
      <source>broken off</source>
      <translation>已中断</translation>
    </message>
    <message>
      <source>by the document</source>
      <translation>视文档而定</translation>
    </message>
    <message>
      <source>bytes</source>
      <translation>字节</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>已修改</translation>
    </message>
    <message>
      <source>characters</source>
      <translation>字符</translation>
    </message>
    <message>
      <source>characters for the character strategy, else tokens</source>
      <translation>字符策略用字符，其他用词元</translation>
    </message>
    <message>
      <source>checking whether the provider is back</source>
      <translation>正在检查提供商是否恢复</translation>
    </message>
    <message>
      <source>chunk %1</source>
      <translation>分块 %1</translation>
    </message>
    <message>
      <source>chunks</source>
      <translation>个分块</translation>
    </message>
    <message>
      <source>chunks %1–%2</source>
      <translation>分块 %1–%2</translation>
    </message>
    <message>
      <source>confirmed</source>
      <translation>已确认</translation>
    </message>
    <message>
      <source>conflicting</source>
      <translation>有冲突</translation>
    </message>
    <message>
      <source>cut off and continued</source>
      <translation>截断后续写</translation>
    </message>
    <message>
      <source>days</source>
      <translation>天</translation>
    </message>
    <message>
      <source>during the reply</source>
      <translation>响应过程中</translation>
    </message>
    <message>
      <source>failed</source>
      <translation>失败</translation>
    </message>
    <message>
      <source>failed a check</source>
      <translation>未通过检查</translation>
    </message>
    <message>
      <source>failures</source>
      <translation>次失败</translation>
    </message>
    <message>
      <source>found</source>
      <translation>已找到</translation>
    </message>
    <message>
      <source>free</source>
      <translation>免费</translation>
    </message>
    <message>
      <source>from the catalogue</source>
      <translation>取自模型目录</translation>
    </message>
    <message>
      <source>from the catalogue and the effort</source>
      <translation>取决于模型目录和推理强度</translation>
    </message>
    <message>
      <source>from the catalogue, or else 512</source>
      <translation>取自目录，否则为 512</translation>
    </message>
    <message>
      <source>here</source>
      <translation>本机</translation>
    </message>
    <message>
      <source>inferred</source>
      <translation>推断</translation>
    </message>
    <message>
      <source>it did not answer</source>
      <translation>没有响应</translation>
    </message>
    <message>
      <source>it has a second list of tokens or merges</source>
      <translation>它含有第二份词元或合并规则列表</translation>
    </message>
    <message>
      <source>it has no data for “%1”; install tesseract-ocr-%2</source>
      <translation>缺少“%1”的数据；请安装 tesseract-ocr-%2</translation>
    </message>
    <message>
      <source>it has no list of merges</source>
      <translation>没有合并规则列表</translation>
    </message>
    <message>
      <source>it has no vocabulary</source>
      <translation>没有词表</translation>
    </message>
    <message>
      <source>it has no “properties”, which are the fields of one record</source>
      <translation>它没有“properties”，即单条记录的字段</translation>
    </message>
    <message>
      <source>it has none of the fields</source>
      <translation>不含任何所需字段</translation>
    </message>
    <message>
      <source>it holds a number that is too large</source>
      <translation>含有过大的数字</translation>
    </message>
    <message>
      <source>it holds no object or array</source>
      <translation>不含对象或数组</translation>
    </message>
    <message>
      <source>it is nested too deeply</source>
      <translation>嵌套过深</translation>
    </message>
    <message>
      <source>it is not of the expected form</source>
      <translation>其格式不符合预期</translation>
    </message>
    <message>
      <source>it is not valid JSON</source>
      <translation>不是有效的 JSON</translation>
    </message>
    <message>
      <source>it is of version %1, and this program reads version %2</source>
      <translation>其版本为 %1，而本程序读取的是版本 %2</translation>
    </message>
    <message>
      <source>it is your own choice; the new one is among the attempts.</source>
      <translation>这是您自己的选择；新的回答可在各次尝试中找到。</translation>
    </message>
    <message>
      <source>it refers to itself, or is too large</source>
      <translation>它引用了自身，或过于庞大</translation>
    </message>
    <message>
      <source>it took too long</source>
      <translation>耗时过长</translation>
    </message>
    <message>
      <source>its host and process id</source>
      <translation>其主机名和进程号</translation>
    </message>
    <message>
      <source>llama.cpp could not load “%1” (%2); choose another model, or get the file again.</source>
      <translation>llama.cpp 无法加载“%1”（%2）；请选择其他模型或重新获取文件。</translation>
    </message>
    <message>
      <source>llama.cpp has stopped, perhaps for lack of memory; the next try starts it again.</source>
      <translation>llama.cpp 已停止，可能是内存不足；下次尝试会重新启动它。</translation>
    </message>
    <message>
      <source>merge %L1 is not a pair of tokens</source>
      <translation>合并规则 %L1 不是一对词元</translation>
    </message>
    <message>
      <source>merge %L1 names a token that is not in the vocabulary</source>
      <translation>合并规则 %L1 含有词表中没有的词元</translation>
    </message>
    <message>
      <source>merging</source>
      <translation>正在合并</translation>
    </message>
    <message>
      <source>model.name and model.base_url have no effect until model.provider is set.</source>
      <translation>设置 model.provider 之前，model.name 和 model.base_url 不会生效。</translation>
    </message>
    <message>
      <source>more than %L1 tokens or merges</source>
      <translation>超过 %L1 个词元或合并规则</translation>
    </message>
    <message>
      <source>ms</source>
      <translation>毫秒</translation>
    </message>
    <message>
      <source>nats://HOST:PORT or tls://HOST:PORT</source>
      <translation>nats://HOST:PORT 或 tls://HOST:PORT</translation>
    </message>
    <message>
      <source>no</source>
      <translation>否</translation>
    </message>
    <message>
      <source>no cap</source>
      <translation>无上限</translation>
    </message>
    <message>
      <source>no fault found</source>
      <translation>未发现问题</translation>
    </message>
    <message>
      <source>no reason given</source>
      <translation>未说明原因</translation>
    </message>
    <message>
      <source>no response</source>
      <translation>无响应</translation>
    </message>
    <message>
      <source>no sign of a long answer</source>
      <translation>没有需要长篇回答的迹象</translation>
    </message>
    <message>
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <source>not answered yet</source>
      <translation>尚未回答</translation>
    </message>
    <message>
      <source>not in the document</source>
      <translation>文档中未提及</translation>
    </message>
    <message>
      <source>noun</source>
      <comment>as it is written inside a sentence</comment>
      <translation>名词</translation>
    </message>
    <message>
      <source>o200k_base, cl100k_base, r50k_base, approximate (4 characters a token, or from 1 to 10 as in approximate:3.5), or the path of a tokenizer.json.</source>
      <translation>o200k_base、cl100k_base、r50k_base、approximate（每 4 个字符算一个词元，也可指定 1 到 10，如 approximate:3.5），或 tokenizer.json 的路径。</translation>
    </message>
    <message>
      <source>on for a long answer, off for the server</source>
      <translation>长篇回答为开，服务器为关</translation>
    </message>
    <message>
      <source>p. %1</source>
      <translation>第 %1 页</translation>
    </message>
    <message>
      <source>p95</source>
      <translation>p95</translation>
    </message>
    <message>
      <source>p99</source>
      <translation>p99</translation>
    </message>
    <message>
      <source>pp. %1–%2</source>
      <translation>第 %1–%2 页</translation>
    </message>
    <message>
      <source>provider down, trying again in %1</source>
      <translation>提供商故障，%1后重试</translation>
    </message>
    <message>
      <source>provider healthy</source>
      <translation>提供商正常</translation>
    </message>
    <message>
      <source>recognised from the address</source>
      <translation>根据地址识别</translation>
    </message>
    <message>
      <source>record for a glossary, else document</source>
      <translation>术语表为 record，其他为 document</translation>
    </message>
    <message>
      <source>requests</source>
      <translation>个请求</translation>
    </message>
    <message>
      <source>running</source>
      <translation>运行中</translation>
    </message>
    <message>
      <source>split in two</source>
      <translation>拆分为两部分</translation>
    </message>
    <message>
      <source>standard input</source>
      <translation>标准输入</translation>
    </message>
    <message>
      <source>summarize, ask, extract, translate, glossary, proofread, clean-transcript, report, or one that you saved.</source>
      <translation>summarize、ask、extract、translate、glossary、proofread、clean-transcript、report，或您保存的预设。</translation>
    </message>
    <message>
      <source>task.schema cannot be used: %1; correct the schema.</source>
      <translation>无法使用 task.schema：%1；请更正该 Schema。</translation>
    </message>
    <message>
      <source>task.template has no {{context}}, so the chunks are not sent the glossary.</source>
      <translation>task.template 中没有 {{context}}，因此术语表不会随分块发送。</translation>
    </message>
    <message>
      <source>task.template has no {{instruction}}, so the chunks are not sent your instruction.</source>
      <translation>task.template 中没有 {{instruction}}，因此您的指令不会随分块发送。</translation>
    </message>
    <message>
      <source>task.template would send none of the document; put {{text}} where the chunk belongs.</source>
      <translation>task.template 不会发送任何文档内容；请在分块应出现的位置加入 {{text}}。</translation>
    </message>
    <message>
      <source>text</source>
      <translation>文本</translation>
    </message>
    <message>
      <source>the connection’s</source>
      <translation>取自连接</translation>
    </message>
    <message>
      <source>the connection’s or the provider’s own</source>
      <translation>取自连接或提供商</translation>
    </message>
    <message>
      <source>the connection’s, or else offline</source>
      <translation>取自连接，否则为 offline</translation>
    </message>
    <message>
      <source>the id of token %L1 is not a whole number</source>
      <translation>词元 %L1 的编号不是整数</translation>
    </message>
    <message>
      <source>the key’s own</source>
      <translation>密钥自带的</translation>
    </message>
    <message>
      <source>the language model’s</source>
      <translation>与语言模型相同</translation>
    </message>
    <message>
      <source>the model’s context window of %1 tokens</source>
      <translation>模型上下文窗口（%1 个词元）</translation>
    </message>
    <message>
      <source>the model’s output limit of %1 tokens</source>
      <translation>模型输出上限（%1 个词元）</translation>
    </message>
    <message>
      <source>the model’s own</source>
      <translation>模型默认值</translation>
    </message>
    <message>
      <source>the normaliser %1</source>
      <translation>规范化器 %1</translation>
    </message>
    <message>
      <source>the option %1</source>
      <translation>选项 %1</translation>
    </message>
    <message>
      <source>the pre-tokenizer %1</source>
      <translation>预分词器 %1</translation>
    </message>
    <message>
      <source>the preset’s, if it has any</source>
      <translation>取自预设（如有）</translation>
    </message>
    <message>
      <source>the preset’s; else extract with fields, map with an instruction, or summarize</source>
      <translation>取自预设；否则有字段时为 extract，有指令时为 map，其余为 summarize</translation>
    </message>
    <message>
      <source>the quota of %1 tokens a minute</source>
      <translation>配额（每分钟 %1 个词元）</translation>
    </message>
    <message>
      <source>the unit of the size</source>
      <translation>与大小单位相同</translation>
    </message>
    <message>
      <source>there is a syntax error in line %1</source>
      <translation>第 %1 行有语法错误</translation>
    </message>
    <message>
      <source>those that hold words</source>
      <translation>含有文字的列</translation>
    </message>
    <message>
      <source>tokens</source>
      <translation>词元</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true 或 false</translation>
    </message>
    <message>
      <source>unpriced</source>
      <translation>未定价</translation>
    </message>
    <message>
      <source>unsupported</source>
      <translation>无依据</translation>
    </message>
    <message>
      <source>unverified</source>
      <translation>未核实</translation>
    </message>
    <message>
      <source>waiting %1 for the rate limit</source>
      <translation>因速率限制等待 %1</translation>
    </message>
    <message numerus="yes">
      <source>waiting for a batch of %Ln request(s)</source>
      <translation>
        <numerusform>正在等待含 %Ln 个请求的批处理</numerusform>
      </translation>
    </message>
    <message>
      <source>waiting for a worker</source>
      <translation>正在等待工作节点</translation>
    </message>
    <message>
      <source>waiting for the broker</source>
      <translation>正在等待消息代理</translation>
    </message>
    <message>
      <source>words</source>
      <translation>词</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>your data folder</source>
      <translation>您的数据文件夹</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>“%1”</translation>
    </message>
    <message>
      <source>“%1” +%2</source>
      <translation>“%1”+%2</translation>
    </message>
    <message>
      <source>“%1” and “%2” differ too much in their numbers of paragraphs to be paired; check them chapter by chapter.</source>
      <translation>“%1”与“%2”的段落数相差太大，无法配对；请逐章检查。</translation>
    </message>
    <message>
      <source>“%1” belongs to the store of sessions; choose another name.</source>
      <translation>“%1”属于会话存储库；请另选名称。</translation>
    </message>
    <message>
      <source>“%1” cannot be read as “%2”, which is no known encoding; set document.encoding to a name such as windows-1252, or to auto.</source>
      <translation>无法按未知编码“%2”读取“%1”；请将 document.encoding 设为 windows-1252 等名称，或设为 auto。</translation>
    </message>
    <message>
      <source>“%1” cannot be read. %2</source>
      <translation>无法读取“%1”。%2</translation>
    </message>
    <message>
      <source>“%1” cannot be swept; name each setting of chunking or retrieval once, with its values, such as chunking.size=200,400.</source>
      <translation>无法扫描“%1”；chunking 或 retrieval 的每项设置请只写一次并附取值，例如 chunking.size=200,400。</translation>
    </message>
    <message>
      <source>“%1” cannot be written; choose a place in a folder that exists and is writable.</source>
      <translation>无法写入“%1”；请选择已存在且可写的文件夹中的位置。</translation>
    </message>
    <message>
      <source>“%1” cannot hold two versions of a message; end the name in .docx, .html or .txt.</source>
      <translation>“%1”不能容纳同一消息的两个版本；请以 .docx、.html 或 .txt 结尾。</translation>
    </message>
    <message>
      <source>“%1” could not be opened (%2); check its permissions.</source>
      <translation>无法打开“%1”（%2）；请检查其权限。</translation>
    </message>
    <message>
      <source>“%1” could not be read (%2); check the disk and try again.</source>
      <translation>无法读取“%1”（%2）；请检查磁盘后重试。</translation>
    </message>
    <message>
      <source>“%1” could not be written (%2); choose another place or free some space.</source>
      <translation>无法写入“%1”（%2）；请另选位置或释放一些空间。</translation>
    </message>
    <message>
      <source>“%1” does not exist; check the name and the folder.</source>
      <translation>“%1”不存在；请检查名称和所在文件夹。</translation>
    </message>
    <message>
      <source>“%1” does not fit the field: %2.</source>
      <translation>“%1”不符合该字段：%2。</translation>
    </message>
    <message>
      <source>“%1” has no open target for the new words; end the name in .docx, .html or .txt.</source>
      <translation>“%1”没有可写入新文字的空译文；请以 .docx、.html 或 .txt 结尾。</translation>
    </message>
    <message>
      <source>“%1” has no page %2; its last is %3.</source>
      <translation>“%1”没有第 %2 页；最后一页是第 %3 页。</translation>
    </message>
    <message>
      <source>“%1” has no pages; leave out sections instead.</source>
      <translation>“%1”不分页；请改为排除章节。</translation>
    </message>
    <message>
      <source>“%1” holds no term; give each its own line.</source>
      <translation>“%1”中没有术语；请每行写一个术语。</translation>
    </message>
    <message>
      <source>“%1” holds only white space; choose a file with some text in it.</source>
      <translation>“%1”只含空白字符；请选择含有文本的文件。</translation>
    </message>
    <message>
      <source>“%1” is a DjVu or PostScript file, which cannot be read; convert it to PDF.</source>
      <translation>“%1”是 DjVu 或 PostScript 文件，无法读取；请转换为 PDF。</translation>
    </message>
    <message>
      <source>“%1” is a Kindle book, which cannot be read; convert it to EPUB.</source>
      <translation>“%1”是 Kindle 电子书，无法读取；请转换为 EPUB。</translation>
    </message>
    <message>
      <source>“%1” is a Word document in the older DOC format, which cannot be read; save it as DOCX.</source>
      <translation>“%1”是旧版 DOC 格式的 Word 文档，无法读取；请另存为 DOCX。</translation>
    </message>
    <message>
      <source>“%1” is a binary file, with NUL or other control bytes; choose a document or a text file. If it is text in UTF-16, set document.encoding to UTF-16LE or UTF-16BE.</source>
      <translation>“%1”是二进制文件，含有 NUL 或其他控制字节；请选择文档或文本文件。如果它是 UTF-16 文本，请将 document.encoding 设为 UTF-16LE 或 UTF-16BE。</translation>
    </message>
    <message>
      <source>“%1” is a built-in preset; choose another name.</source>
      <translation>“%1”是内置预设；请另选名称。</translation>
    </message>
    <message>
      <source>“%1” is a file, but the results need a folder; name one.</source>
      <translation>“%1”是文件，但结果需要写入文件夹；请指定文件夹。</translation>
    </message>
    <message>
      <source>“%1” is a folder; choose a file in it.</source>
      <translation>“%1”是文件夹；请选择其中的文件。</translation>
    </message>
    <message>
      <source>“%1” is a picture of a kind that cannot be read; if it shows a page, save it as PNG.</source>
      <translation>“%1”是无法读取的图片类型；如果它显示的是页面，请另存为 PNG。</translation>
    </message>
    <message>
      <source>“%1” is a presentation of a kind that cannot be read; save it as PPTX.</source>
      <translation>“%1”是无法读取的演示文稿类型；请另存为 PPTX。</translation>
    </message>
    <message>
      <source>“%1” is a source, which is never replaced; choose another name.</source>
      <translation>“%1”是源文件，不能覆盖；请另选名称。</translation>
    </message>
    <message>
      <source>“%1” is a spreadsheet of a kind that cannot be read; save it as XLSX.</source>
      <translation>“%1”是无法读取的电子表格类型；请另存为 XLSX。</translation>
    </message>
    <message>
      <source>“%1” is an RTF document, which cannot be read; save it as DOCX or ODT.</source>
      <translation>“%1”是 RTF 文档，无法读取；请另存为 DOCX 或 ODT。</translation>
    </message>
    <message>
      <source>“%1” is an archive, which cannot be read; unpack it and choose the files in it.</source>
      <translation>“%1”是压缩包，无法读取；请解压后选择其中的文件。</translation>
    </message>
    <message>
      <source>“%1” is an encrypted Office document, which cannot be read; save a copy without the password.</source>
      <translation>“%1”是加密的 Office 文档，无法读取；请另存一份不带密码的副本。</translation>
    </message>
    <message>
      <source>“%1” is an older or encrypted Office document, which cannot be read; save it as DOCX or PDF.</source>
      <translation>“%1”是旧版或加密的 Office 文档，无法读取；请另存为 DOCX 或 PDF。</translation>
    </message>
    <message>
      <source>“%1” is damaged or is not a GGUF model; get the file again.</source>
      <translation>“%1”已损坏或不是 GGUF 模型；请重新获取文件。</translation>
    </message>
    <message>
      <source>“%1” is damaged or is not a tokenizer.json, as %2; get the file again from the model’s publisher.</source>
      <translation>“%1”已损坏或不是 tokenizer.json：%2；请从模型发布方重新获取该文件。</translation>
    </message>
    <message>
      <source>“%1” is damaged, or is not what its name says (%2); get a new copy, or give it the right ending.</source>
      <translation>“%1”已损坏，或实际格式与名称不符（%2）；请重新获取，或改用正确的扩展名。</translation>
    </message>
    <message>
      <source>“%1” is empty; choose a file with some text in it.</source>
      <translation>“%1”为空；请选择含有文本的文件。</translation>
    </message>
    <message>
      <source>“%1” is in the way: it is not an earlier result, or has been changed since; move it, or choose another folder.</source>
      <translation>“%1”已存在：它不是先前的结果，或之后已被修改；请将其移走或另选文件夹。</translation>
    </message>
    <message>
      <source>“%1” is larger than the limit of %2; check that it is the right file.</source>
      <translation>“%1”超过 %2 的上限；请检查所选文件是否正确。</translation>
    </message>
    <message>
      <source>“%1” is larger than the limit of %2; split it into smaller files.</source>
      <translation>“%1”超过 %2 的上限；请拆分为较小的文件。</translation>
    </message>
    <message>
      <source>“%1” is missing, unknown or has a bad value</source>
      <translation>“%1”缺失、未知或取值有误</translation>
    </message>
    <message>
      <source>“%1” is no file that can be read; check %2.</source>
      <translation>“%1”不是可读取的文件；请检查 %2。</translation>
    </message>
    <message>
      <source>“%1” is no type of field; use one of: %2.</source>
      <translation>“%1”不是字段类型；请使用以下之一：%2。</translation>
    </message>
    <message>
      <source>“%1” is not UTF-8, and its encoding cannot be told from its text; name it in document.encoding, or save the file as UTF-8.</source>
      <translation>“%1”不是 UTF-8，也无法根据文本判断其编码；请在 document.encoding 中指定，或将文件保存为 UTF-8。</translation>
    </message>
    <message>
      <source>“%1” is not a TMX file; export the memory as TMX.</source>
      <translation>“%1”不是 TMX 文件；请将记忆库导出为 TMX。</translation>
    </message>
    <message>
      <source>“%1” is not a list of pages; write one such as 1-4, 9.</source>
      <translation>“%1”不是页码列表；请按 1-4, 9 这样的格式填写。</translation>
    </message>
    <message>
      <source>“%1” is not a part of it</source>
      <translation>其中不含“%1”</translation>
    </message>
    <message>
      <source>“%1” is not a priority; write a file’s name, = and a whole number.</source>
      <translation>“%1”不是有效的优先级；请依次写出文件名、= 和一个整数。</translation>
    </message>
    <message>
      <source>“%1” is not a reviewer’s table of this result; choose the DOCX file that was exported from it.</source>
      <translation>“%1”不是此结果的审校用表格；请选择由它导出的 DOCX 文件。</translation>
    </message>
    <message>
      <source>“%1” is not a table of questions; its first row needs the columns “question” and “quote”, or “question” and “references”.</source>
      <translation>“%1”不是问题表；首行需要“question”和“quote”列，或“question”和“references”列。</translation>
    </message>
    <message>
      <source>“%1” is not offered; see “chunkwright-cli models --set model.provider=local”.</source>
      <translation>未提供“%1”；请参阅“chunkwright-cli models --set model.provider=local”。</translation>
    </message>
    <message>
      <source>“%1” is not text; save the glossary as CSV.</source>
      <translation>“%1”不是文本；请将术语表保存为 CSV。</translation>
    </message>
    <message>
      <source>“%1” is not valid %2 at line %3, so it is damaged, cut off or in another encoding; name that in document.encoding, or save the file again as UTF-8.</source>
      <translation>“%1”的第 %3 行不是有效的 %2，文件可能已损坏、被截断或使用其他编码；请在 document.encoding 中指定编码，或将文件重新保存为 UTF-8。</translation>
    </message>
    <message>
      <source>“%1” is not valid JSON: %2; correct the file and save it as UTF-8.</source>
      <translation>“%1”不是有效的 JSON：%2；请更正文件并保存为 UTF-8。</translation>
    </message>
    <message>
      <source>“%1” is not valid XML at line %2; export it again.</source>
      <translation>“%1”第 %2 行不是有效的 XML；请重新导出。</translation>
    </message>
    <message>
      <source>“%1” is read by the run, and is never replaced; choose another name.</source>
      <translation>运行会读取“%1”，不能覆盖；请另选名称。</translation>
    </message>
    <message>
      <source>“%1” is sound or video, which cannot be read; choose its transcript or subtitles.</source>
      <translation>“%1”是音频或视频，无法读取；请选择其转录稿或字幕。</translation>
    </message>
    <message>
      <source>“%1” is unpriced; set model.price.input and model.price.output to see its cost.</source>
      <translation>“%1”未定价；设置 model.price.input 和 model.price.output 即可查看费用。</translation>
    </message>
    <message>
      <source>“%1” lacks the reasoning effort “%2”, and gets “%3”.</source>
      <translation>“%1”不支持推理强度“%2”，改用“%3”。</translation>
    </message>
    <message>
      <source>“%1” lies too deep within other files; save it on its own.</source>
      <translation>“%1”嵌套在其他文件中太深；请单独保存。</translation>
    </message>
    <message>
      <source>“%1” makes vectors and no text; choose another model.</source>
      <translation>“%1”只生成向量，不生成文本；请选择其他模型。</translation>
    </message>
    <message>
      <source>“%1” needs about %2 of memory, and this computer has %3; choose a smaller model or context window.</source>
      <translation>“%1”约需 %2 内存，而本机只有 %3；请选择更小的模型或上下文窗口。</translation>
    </message>
    <message>
      <source>“%1” no longer reads as it did when this session began; export in another format, or open the file and run it again.</source>
      <translation>“%1”现在读出的内容与会话开始时不同；请导出为其他格式，或打开该文件重新运行。</translation>
    </message>
    <message>
      <source>“%1” or one of: %2</source>
      <translation>“%1”，或 %2 中的一个</translation>
    </message>
    <message>
      <source>“%1” sets nothing; write it as key=value, such as chunking.size=2000.</source>
      <translation>“%1”未设置任何内容；请写成“键=值”的形式，如 chunking.size=2000。</translation>
    </message>
    <message>
      <source>“%1” takes no reasoning effort.</source>
      <translation>“%1”不支持设置推理强度。</translation>
    </message>
    <message>
      <source>“%1” uses %2, which cannot be counted exactly here; choose a byte-level BPE tokenizer such as that of Llama 3, Qwen or SmolLM2, or unset model.tokenizer for an estimate.</source>
      <translation>“%1”使用了此处无法精确计数的特性：%2；请选择字节级 BPE 分词器（如 Llama 3、Qwen 或 SmolLM2 的分词器），或取消设置 model.tokenizer 以改用估算。</translation>
    </message>
    <message>
      <source>“%1” was left untranslated.</source>
      <translation>“%1”未被翻译。</translation>
    </message>
    <message>
      <source>“%1” was read as %2; if that is wrong, set document.encoding.</source>
      <translation>已按 %2 读取“%1”；如有误，请设置 document.encoding。</translation>
    </message>
    <message>
      <source>“%1” was rewritten rather than corrected.</source>
      <translation>“%1”被改写了，而不只是修正。</translation>
    </message>
    <message>
      <source>“%2” for “%1”</source>
      <translation>“%2”（对应“%1”）</translation>
    </message>
    <message>
      <source>“chunked_enabled” must be true or false.</source>
      <translation>“chunked_enabled”必须为 true 或 false。</translation>
    </message>
    <message>
      <source>“chunkwright-cli COMMAND --help” lists a command’s options.</source>
      <translation>“chunkwright-cli 命令 --help”可列出该命令的选项。</translation>
    </message>
    <message>
      <source>“document” or “record”: what has a row in an extracted table.</source>
      <translation>“document”或“record”：提取的表格中每行对应什么。</translation>
    </message>
    <message>
      <source>“messages” must be a list of objects with a role and content.</source>
      <translation>“messages”必须是由含 role 和 content 的对象组成的列表。</translation>
    </message>
    <message>
      <source>“quick” takes them from the text at no cost, “same” has the run’s model write them, and any other value names a model of the same provider.</source>
      <translation>“quick”直接从文本中摘取，不产生费用；“same”由本次运行的模型撰写；其他值表示同一提供商的某个模型。</translation>
    </message>
    <message>
      <source>“serve” asks any further client to try again.</source>
      <translation>超出此数后，“serve”会让客户端重试。</translation>
    </message>
    <message>
      <source>“serve” refuses a larger body.</source>
      <translation>“serve”会拒绝超过此大小的请求体。</translation>
    </message>
    <message>
      <source>≈%1</source>
      <comment>an estimated count</comment>
      <translation>≈%1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui</name>
    <message>
      <source>Delete…</source>
      <translation>删除…</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <source>Downloaded</source>
      <translation>已下载</translation>
    </message>
    <message>
      <source>Good for</source>
      <translation>适用于</translation>
    </message>
    <message>
      <source>It needs no key, costs nothing, and your documents stay on this computer. A hosted model is faster and makes fewer mistakes.</source>
      <translation>无需密钥，不收费用，文档也不会离开本机。托管模型速度更快，错误更少。</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Models (*.gguf)</source>
      <translation>模型 (*.gguf)</translation>
    </message>
    <message>
      <source>RAM</source>
      <translation>内存</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <source>Use a GGUF file…</source>
      <translation>使用 GGUF 文件…</translation>
    </message>
    <message>
      <source>about %1</source>
      <translation>约 %1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::AnswerSheet</name>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>原文</translation>
    </message>
    <message>
      <source>The notes that it was made of</source>
      <translation>所依据的笔记</translation>
    </message>
    <message>
      <source>Your text is stored, and stays when the document is run again.</source>
      <translation>您的文本会被存储，重新运行文档时仍会保留。</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::AuditSheet</name>
    <message>
      <source>%1.</source>
      <translation>%1。</translation>
    </message>
    <message>
      <source>Check a translation</source>
      <translation>检查译文</translation>
    </message>
    <message>
      <source>Choose both files. They are compared sentence by sentence, and no model is asked.</source>
      <translation>请选择两个文件。它们将被逐句比对，不会请求任何模型。</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <source>Comparing…</source>
      <translation>正在比对…</translation>
    </message>
    <message>
      <source>Export an HTML report</source>
      <translation>导出 HTML 报告</translation>
    </message>
    <message>
      <source>Export an HTML report…</source>
      <translation>导出 HTML 报告…</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>发现的问题</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>发现的问题</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Save as a memory</source>
      <translation>保存为记忆库</translation>
    </message>
    <message>
      <source>Save as a memory…</source>
      <translation>保存为记忆库…</translation>
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation>已保存到 %1。</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>原文</translation>
    </message>
    <message>
      <source>Translation</source>
      <translation>译文</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Banner</name>
    <message>
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::BriefSheet</name>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>Brief</source>
      <translation>总体要求</translation>
    </message>
    <message>
      <source>Have the model propose one from a sample</source>
      <translation>让模型根据样本拟定</translation>
    </message>
    <message>
      <source>It goes with every chunk, so that chunks which run at the same time decide alike. After a change, all of them are asked for again.</source>
      <translation>它会随每个分块一起发送，使同时运行的分块作出一致的选择。修改后，所有分块都会重新请求。</translation>
    </message>
    <message>
      <source>Look it over before you apply it.</source>
      <translation>应用之前请先过目。</translation>
    </message>
    <message>
      <source>Open a document and connect a model first.</source>
      <translation>请先打开文档并连接模型。</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>The subject, the register, the form of address and the names.</source>
      <translation>主题、语体、称呼方式和名称。</translation>
    </message>
    <message>
      <source>There is no key for %1; connect the model first.</source>
      <translation>没有 %1 的密钥；请先连接模型。</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChangeBar</name>
    <message>
      <source>%1 (%2)</source>
      <translation>%1（%2）</translation>
    </message>
    <message>
      <source>%1 · %2</source>
      <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln open change(s)</source>
      <translation>
        <numerusform>%Ln 处待处理的修改</numerusform>
      </translation>
    </message>
    <message>
      <source>Accept all</source>
      <translation>全部接受</translation>
    </message>
    <message>
      <source>Capitals</source>
      <translation>大小写</translation>
    </message>
    <message>
      <source>Every change in this document</source>
      <translation>此文档中的所有修改</translation>
    </message>
    <message>
      <source>Formatting</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>No change is open</source>
      <translation>没有待处理的修改</translation>
    </message>
    <message>
      <source>Punctuation</source>
      <translation>标点</translation>
    </message>
    <message>
      <source>Reject all</source>
      <translation>全部拒绝</translation>
    </message>
    <message>
      <source>Spelling</source>
      <translation>拼写</translation>
    </message>
    <message>
      <source>White space</source>
      <translation>空白</translation>
    </message>
    <message>
      <source>Wording</source>
      <translation>措辞</translation>
    </message>
    <message>
      <source>acceptance</source>
      <translation>接受</translation>
    </message>
    <message>
      <source>rejection</source>
      <translation>拒绝</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChunkGrid</name>
    <message>
      <source>%1: %2</source>
      <translation>%1：%2</translation>
    </message>
    <message>
      <source>The state of each chunk</source>
      <translation>各分块的状态</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChunkSummary</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1/%2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s)</source>
      <translation>
        <numerusform>%Ln 个分块</numerusform>
      </translation>
    </message>
    <message>
      <source>Chunk sizes</source>
      <translation>分块大小</translation>
    </message>
    <message>
      <source>Chunk sizes in tokens</source>
      <translation>分块大小（词元）</translation>
    </message>
    <message>
      <source>Chunks</source>
      <translation>分块</translation>
    </message>
    <message>
      <source>Covered</source>
      <translation>覆盖率</translation>
    </message>
    <message>
      <source>Mean fill</source>
      <translation>平均填充率</translation>
    </message>
    <message>
      <source>Natural cuts</source>
      <translation>自然切分</translation>
    </message>
    <message>
      <source>No chunks yet</source>
      <translation>还没有分块</translation>
    </message>
    <message>
      <source>Over limit</source>
      <translation>超出上限</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>词元</translation>
    </message>
    <message>
      <source>Word, forced</source>
      <translation>词（强制）</translation>
    </message>
    <message>
      <source>largest, in tokens</source>
      <translation>最大值（词元）</translation>
    </message>
    <message>
      <source>limit %1 tokens</source>
      <translation>上限 %1 个词元</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChunkTableModel</name>
    <message>
      <source>#</source>
      <translation>#</translation>
    </message>
    <message>
      <source>%1, forced</source>
      <translation>%1（强制）</translation>
    </message>
    <message>
      <source>Ends at</source>
      <translation>结束于</translation>
    </message>
    <message>
      <source>Section</source>
      <translation>章节</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>词元</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChunksView</name>
    <message>
      <source>Current</source>
      <translation>当前</translation>
    </message>
    <message>
      <source>No chunks yet</source>
      <translation>还没有分块</translation>
    </message>
    <message>
      <source>Pinned</source>
      <translation>已固定</translation>
    </message>
    <message>
      <source>The document and its chunks</source>
      <translation>文档及其分块</translation>
    </message>
    <message>
      <source>The document under the pinned settings</source>
      <translation>采用已固定设置的文档</translation>
    </message>
    <message>
      <source>clearing of the cuts</source>
      <translation>清除切分点</translation>
    </message>
    <message>
      <source>joining of two chunks</source>
      <translation>拼接两个分块</translation>
    </message>
    <message>
      <source>move of a cut</source>
      <translation>移动切分点</translation>
    </message>
    <message>
      <source>new cut</source>
      <translation>新建切分点</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Commands</name>
    <message>
      <source>&amp;About Chunkwright</source>
      <translation>关于 Chunkwright(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Accept</source>
      <translation>接受(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Accept as it is</source>
      <translation>按原样接受(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Brief…</source>
      <translation>总体要求(&amp;B)…</translation>
    </message>
    <message>
      <source>&amp;Cancel</source>
      <translation>取消(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Check a translation</source>
      <translation>检查译文(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Chunks</source>
      <translation>分块(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Close the document</source>
      <translation>关闭文档(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Connect a model…</source>
      <translation>连接模型(&amp;C)…</translation>
    </message>
    <message>
      <source>&amp;Discard my changes…</source>
      <translation>放弃我的修改(&amp;D)…</translation>
    </message>
    <message>
      <source>&amp;Edit the result…</source>
      <translation>编辑结果(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;End this chunk here</source>
      <translation>在此结束该分块(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>导出(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;Fields to extract…</source>
      <translation>要提取的字段(&amp;F)…</translation>
    </message>
    <message>
      <source>&amp;Find…</source>
      <translation>查找(&amp;F)…</translation>
    </message>
    <message>
      <source>&amp;Glossary…</source>
      <translation>术语表(&amp;G)…</translation>
    </message>
    <message>
      <source>&amp;Import…</source>
      <translation>导入(&amp;I)…</translation>
    </message>
    <message>
      <source>&amp;Join with the next chunk</source>
      <translation>与下一个分块拼接(&amp;J)</translation>
    </message>
    <message>
      <source>&amp;Next change</source>
      <translation>下一处修改(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Next chunk</source>
      <translation>下一个分块(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Next flag</source>
      <translation>下一个存疑项(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Open documents…</source>
      <translation>打开文档(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Paste as a document</source>
      <translation>粘贴为文档(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>暂停(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Previous change</source>
      <translation>上一处修改(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Previous chunk</source>
      <translation>上一个分块(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Previous flag</source>
      <translation>上一个存疑项(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Reject</source>
      <translation>拒绝(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Reset all</source>
      <translation>全部重置(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>运行(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <comment>the view of a run</comment>
      <translation>运行(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Run this chunk again</source>
      <translation>重新运行此分块(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Save as a preset…</source>
      <translation>保存为预设(&amp;S)…</translation>
    </message>
    <message>
      <source>&amp;Settings</source>
      <translation>设置(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Split and run again</source>
      <translation>拆分并重新运行(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Summarise an essay</source>
      <translation>为文章写摘要(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Try this chunk</source>
      <translation>试运行此分块(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;What was read…</source>
      <translation>读取的内容(&amp;W)…</translation>
    </message>
    <message>
      <source>&amp;Write the sections</source>
      <translation>撰写章节(&amp;W)</translation>
    </message>
    <message>
      <source>Add a ter&amp;m…</source>
      <translation>添加术语(&amp;M)…</translation>
    </message>
    <message>
      <source>Add a test &amp;question for the selection…</source>
      <translation>为所选内容添加测试问题(&amp;Q)…</translation>
    </message>
    <message>
      <source>As &amp;CSV…</source>
      <translation>导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
      <source>As &amp;JSON Lines…</source>
      <translation>导出为 JSON Lines(&amp;J)…</translation>
    </message>
    <message>
      <source>As JSON Lines with &amp;vectors…</source>
      <translation>带向量的 JSON Lines(&amp;V)…</translation>
    </message>
    <message>
      <source>As a &amp;folder of files…</source>
      <translation>导出为文件夹(&amp;F)…</translation>
    </message>
    <message>
      <source>Ask a&amp;gain with a note…</source>
      <translation>附说明重新请求(&amp;G)…</translation>
    </message>
    <message>
      <source>Ask again for the col&amp;umn…</source>
      <translation>重新请求此列(&amp;U)…</translation>
    </message>
    <message>
      <source>C&amp;lear the cuts made by hand</source>
      <translation>清除手动切分点(&amp;L)</translation>
    </message>
    <message>
      <source>C&amp;onfirm and go on</source>
      <translation>确认并继续(&amp;O)</translation>
    </message>
    <message>
      <source>Check a trans&amp;lation…</source>
      <translation>检查译文(&amp;L)…</translation>
    </message>
    <message>
      <source>Close &amp;all</source>
      <translation>全部关闭(&amp;A)</translation>
    </message>
    <message>
      <source>Collect &amp;later</source>
      <translation>稍后取回(&amp;L)</translation>
    </message>
    <message>
      <source>Copy as co&amp;mmand</source>
      <translation>复制为命令(&amp;M)</translation>
    </message>
    <message>
      <source>Cut &amp;here</source>
      <translation>在此切分(&amp;H)</translation>
    </message>
    <message>
      <source>Export a PDF on new pa&amp;ges</source>
      <translation>将 PDF 导出到新页面(&amp;G)</translation>
    </message>
    <message>
      <source>Export a table for a re&amp;viewer…</source>
      <translation>导出审校用表格(&amp;V)…</translation>
    </message>
    <message>
      <source>Export a translation &amp;memory…</source>
      <translation>导出翻译记忆库(&amp;M)…</translation>
    </message>
    <message>
      <source>Export an &amp;HTML report…</source>
      <translation>导出 HTML 报告(&amp;H)…</translation>
    </message>
    <message>
      <source>Export rewrites &amp;bilingually</source>
      <translation>以双语对照导出改写(&amp;B)</translation>
    </message>
    <message>
      <source>Export with &amp;tracked changes</source>
      <translation>以修订形式导出(&amp;T)</translation>
    </message>
    <message>
      <source>Find &amp;next</source>
      <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
      <source>Find pre&amp;vious</source>
      <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
      <source>Memor&amp;y…</source>
      <translation>记忆库(&amp;Y)…</translation>
    </message>
    <message>
      <source>Open a &amp;folder…</source>
      <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
      <source>Open the &amp;sample</source>
      <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
      <source>Pick an a&amp;ttempt…</source>
      <translation>选择一次尝试(&amp;T)…</translation>
    </message>
    <message>
      <source>Pin to c&amp;ompare</source>
      <translation>固定以便比较(&amp;O)</translation>
    </message>
    <message>
      <source>Plan the &amp;outline</source>
      <translation>规划大纲(&amp;O)</translation>
    </message>
    <message>
      <source>R&amp;esult</source>
      <translation>结果(&amp;E)</translation>
    </message>
    <message>
      <source>Re&amp;place in the result…</source>
      <translation>在结果中替换(&amp;E)…</translation>
    </message>
    <message>
      <source>Res&amp;ume</source>
      <translation>继续(&amp;U)</translation>
    </message>
    <message>
      <source>Retr&amp;ieval</source>
      <translation>检索(&amp;I)</translation>
    </message>
    <message>
      <source>Retry the &amp;failed</source>
      <translation>重试失败项(&amp;F)</translation>
    </message>
    <message>
      <source>Run &amp;again…</source>
      <translation>重新运行(&amp;A)…</translation>
    </message>
    <message>
      <source>Run this document fi&amp;rst</source>
      <translation>优先运行此文档(&amp;R)</translation>
    </message>
    <message>
      <source>Run with &amp;changes…</source>
      <translation>更改后运行(&amp;C)…</translation>
    </message>
    <message>
      <source>Score chunk se&amp;ttings</source>
      <translation>为分块设置评分(&amp;T)</translation>
    </message>
    <message>
      <source>Show the e&amp;xact prompt</source>
      <translation>显示实际提示词(&amp;X)</translation>
    </message>
    <message>
      <source>Side&amp;bar</source>
      <translation>侧边栏(&amp;B)</translation>
    </message>
    <message>
      <source>T&amp;oken boundaries</source>
      <translation>词元边界(&amp;O)</translation>
    </message>
    <message>
      <source>Take back a rev&amp;iewer’s table…</source>
      <translation>导入审校后的表格(&amp;I)…</translation>
    </message>
    <message>
      <source>The pa&amp;ges of a PDF</source>
      <translation>PDF 的页面(&amp;G)</translation>
    </message>
    <message>
      <source>Write a &amp;long answer</source>
      <translation>撰写长篇回答(&amp;L)</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ComparisonHeader</name>
    <message>
      <source>%1 forced</source>
      <translation>%1 处强制切分</translation>
    </message>
    <message>
      <source>%1 full</source>
      <translation>填充率 %1</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s)</source>
      <translation>
        <numerusform>%Ln 个分块</numerusform>
      </translation>
    </message>
    <message>
      <source>The same settings so far</source>
      <translation>目前设置相同</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ConnectionDialog</name>
    <message>
      <source>&amp;Address</source>
      <translation>地址(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Key</source>
      <translation>密钥(&amp;K)</translation>
    </message>
    <message>
      <source>&amp;Model</source>
      <translation>模型(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;Provider</source>
      <translation>提供商(&amp;P)</translation>
    </message>
    <message>
      <source>A key is known; paste another to replace it</source>
      <translation>已有密钥；粘贴新密钥即可替换</translation>
    </message>
    <message>
      <source>A running server</source>
      <translation>运行中的服务器</translation>
    </message>
    <message>
      <source>Another server compatible with OpenAI</source>
      <translation>其他兼容 OpenAI 的服务器</translation>
    </message>
    <message>
      <source>Asking %1 for its models…</source>
      <translation>正在向 %1 查询模型…</translation>
    </message>
    <message>
      <source>Built in: echo, a dry run</source>
      <translation>内置：回显（空运行）</translation>
    </message>
    <message>
      <source>Built in: offline summariser</source>
      <translation>内置：离线摘要器</translation>
    </message>
    <message>
      <source>Connect a model</source>
      <translation>连接模型</translation>
    </message>
    <message>
      <source>Context</source>
      <translation>上下文</translation>
    </message>
    <message>
      <source>Fetches LiteLLM’s public table from %1.</source>
      <translation>从 %1 获取 LiteLLM 的公开表格。</translation>
    </message>
    <message>
      <source>Fetching the prices…</source>
      <translation>正在获取价格…</translation>
    </message>
    <message>
      <source>Forget the key</source>
      <translation>删除密钥</translation>
    </message>
    <message>
      <source>Found %1.</source>
      <translation>已找到 %1。</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>输入</translation>
    </message>
    <message>
      <source>It works: the answer came in %1.</source>
      <translation>连接正常：回答用时 %1。</translation>
    </message>
    <message>
      <source>List models</source>
      <translation>列出模型</translation>
    </message>
    <message>
      <source>Look for local servers</source>
      <translation>查找本地服务器</translation>
    </message>
    <message>
      <source>Looking on this computer…</source>
      <translation>正在本机查找…</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>No keychain took the key, so it is kept in memory only until you quit.</source>
      <translation>密钥未能存入密钥链，因此只保存在内存中，退出后即清除。</translation>
    </message>
    <message>
      <source>No model is chosen; pick one from the list, or type its name.</source>
      <translation>尚未选择模型；请从列表中选择，或输入其名称。</translation>
    </message>
    <message>
      <source>No server answered on this computer; start Ollama, LM Studio, vLLM or llama.cpp, and look again.</source>
      <translation>本机上没有服务器响应；请启动 Ollama、LM Studio、vLLM 或 llama.cpp 后重新查找。</translation>
    </message>
    <message>
      <source>On this computer</source>
      <translation>在本机上</translation>
    </message>
    <message>
      <source>Only if the server asks for one</source>
      <translation>仅在服务器要求时填写</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>输出</translation>
    </message>
    <message>
      <source>Paste your API key</source>
      <translation>粘贴您的 API 密钥</translation>
    </message>
    <message>
      <source>Press Download first; you can go on working while it comes.</source>
      <translation>请先点击“下载”；下载期间可以继续工作。</translation>
    </message>
    <message>
      <source>Prices are in US dollars for a million tokens.</source>
      <translation>价格单位为美元/百万词元。</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>测试</translation>
    </message>
    <message>
      <source>Testing %1…</source>
      <translation>正在测试 %1…</translation>
    </message>
    <message>
      <source>The prices are up to date.</source>
      <translation>价格已是最新。</translation>
    </message>
    <message>
      <source>The server has no address yet; enter one that ends in /v1.</source>
      <translation>尚未填写服务器地址；请输入以 /v1 结尾的地址。</translation>
    </message>
    <message numerus="yes">
      <source>The server lists %Ln model(s).</source>
      <translation>
        <numerusform>服务器列出了 %Ln 个模型。</numerusform>
      </translation>
    </message>
    <message>
      <source>The stored key is gone. One in an environment variable is still used.</source>
      <translation>已删除存储的密钥。环境变量中的密钥仍会使用。</translation>
    </message>
    <message>
      <source>Update the prices</source>
      <translation>更新价格</translation>
    </message>
    <message>
      <source>Use this model</source>
      <translation>使用此模型</translation>
    </message>
    <message>
      <source>With an API key</source>
      <translation>使用 API 密钥</translation>
    </message>
    <message>
      <source>Workspace, if the key spans several</source>
      <translation>工作区（若密钥跨多个）</translation>
    </message>
    <message>
      <source>change of model</source>
      <translation>更改模型</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::CostPlot</name>
    <message>
      <source>%1 after %2</source>
      <translation>%2后为 %1</translation>
    </message>
    <message>
      <source>%1 projected after %2</source>
      <translation>预计 %2后为 %1</translation>
    </message>
    <message>
      <source>budget</source>
      <translation>预算</translation>
    </message>
    <message>
      <source>projected</source>
      <translation>预计</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::CurrentProject</name>
    <message>
      <source>leaving of the project</source>
      <translation>离开项目</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Desk</name>
    <message>
      <source>All units</source>
      <translation>所有单元</translation>
    </message>
    <message>
      <source>Ask again for this unit</source>
      <translation>重新请求此单元</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>已编辑</translation>
    </message>
    <message>
      <source>Flagged</source>
      <translation>存疑</translation>
    </message>
    <message>
      <source>Gathering the units…</source>
      <translation>正在汇集单元…</translation>
    </message>
    <message>
      <source>No unit to show.</source>
      <translation>没有可显示的单元。</translation>
    </message>
    <message>
      <source>Only this unit is sent, with its present text and your note. That text stays among its versions.</source>
      <translation>只发送此单元，连同它现有的文本和您的说明。现有文本会保留在版本中。</translation>
    </message>
    <message>
      <source>This unit has no words for a model; type in it instead.</source>
      <translation>此单元没有可交给模型的文字；请直接输入。</translation>
    </message>
    <message>
      <source>Unreviewed</source>
      <translation>未审阅</translation>
    </message>
    <message>
      <source>Which units are shown</source>
      <translation>显示哪些单元</translation>
    </message>
    <message>
      <source>Words: %1 → %2 · %3% reviewed</source>
      <translation>字词数：%1 → %2 · 已审阅 %3%</translation>
    </message>
    <message>
      <source>change of version</source>
      <translation>更换版本</translation>
    </message>
    <message>
      <source>confirmation</source>
      <translation>确认</translation>
    </message>
    <message>
      <source>typing</source>
      <translation>输入</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::DeskModel</name>
    <message>
      <source>Being answered…</source>
      <translation>正在回答…</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>已确认</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>已编辑</translation>
    </message>
    <message>
      <source>Flagged</source>
      <translation>存疑</translation>
    </message>
    <message>
      <source>From the memory</source>
      <translation>来自记忆库</translation>
    </message>
    <message>
      <source>No answer yet.</source>
      <translation>尚无回答。</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>原文</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::DeskTable</name>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>原文</translation>
    </message>
    <message>
      <source>Source and result</source>
      <translation>原文和结果</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::DocumentView</name>
    <message>
      <source>%1 cut</source>
      <translation>切分：%1</translation>
    </message>
    <message>
      <source>%1 tok</source>
      <translation>%1 词元</translation>
    </message>
    <message>
      <source>Chunk %1 of %2</source>
      <translation>分块 %1/%2</translation>
    </message>
    <message>
      <source>forced cut: %1</source>
      <translation>强制切分：%1</translation>
    </message>
    <message>
      <source>overlap</source>
      <translation>重叠</translation>
    </message>
    <message>
      <source>text left out here</source>
      <translation>此处排除了文本</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Exports</name>
    <message numerus="yes">
      <source>%Ln file(s) could not be read in full. The export will say what is missing.</source>
      <translation>
        <numerusform>有 %Ln 个文件未能完整读取。导出内容会注明缺失的部分。</numerusform>
      </translation>
    </message>
    <message>
      <source>Choose a folder for the results</source>
      <translation>选择保存结果的文件夹</translation>
    </message>
    <message>
      <source>Choose a folder for the tables</source>
      <translation>选择存放表格的文件夹</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>选择文件夹…</translation>
    </message>
    <message>
      <source>Choose an empty folder for the chunks</source>
      <translation>选择保存分块的空文件夹</translation>
    </message>
    <message>
      <source>Excel workbook (*.xlsx)</source>
      <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
      <source>Export a table for a reviewer</source>
      <translation>导出审校用表格</translation>
    </message>
    <message>
      <source>Export a translation memory</source>
      <translation>导出翻译记忆库</translation>
    </message>
    <message>
      <source>Export an HTML report</source>
      <translation>导出 HTML 报告</translation>
    </message>
    <message>
      <source>Export the chunks</source>
      <translation>导出分块</translation>
    </message>
    <message>
      <source>Export the result</source>
      <translation>导出结果</translation>
    </message>
    <message>
      <source>Export the results</source>
      <translation>导出结果</translation>
    </message>
    <message>
      <source>Export with gaps</source>
      <translation>带缺失导出</translation>
    </message>
    <message>
      <source>Get the vectors</source>
      <translation>获取向量</translation>
    </message>
    <message>
      <source>Get the vectors?</source>
      <translation>获取向量？</translation>
    </message>
    <message>
      <source>JSON (*.json)</source>
      <translation>JSON (*.json)</translation>
    </message>
    <message>
      <source>Markdown (*.md)</source>
      <translation>Markdown (*.md)</translation>
    </message>
    <message>
      <source>No section has been written. The file will say so.</source>
      <translation>尚未撰写任何章节。文件中会注明这一点。</translation>
    </message>
    <message>
      <source>PDF (*.pdf)</source>
      <translation>PDF (*.pdf)</translation>
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation>已保存到 %1。</translation>
    </message>
    <message>
      <source>Table (*.csv)</source>
      <translation>表格 (*.csv)</translation>
    </message>
    <message>
      <source>Take back a reviewer’s table</source>
      <translation>导入审校后的表格</translation>
    </message>
    <message>
      <source>Text (*.txt)</source>
      <translation>文本 (*.txt)</translation>
    </message>
    <message numerus="yes">
      <source>The answer is missing for %Ln chunk(s). Each gap will be marked in the file.</source>
      <translation>
        <numerusform>有 %Ln 个分块缺少回答。文件中会标出每处缺失。</numerusform>
      </translation>
    </message>
    <message>
      <source>The notes have not been merged into one summary. The file will say so.</source>
      <translation>笔记尚未合并为一份摘要。文件中会注明这一点。</translation>
    </message>
    <message>
      <source>The result is not complete</source>
      <translation>结果不完整</translation>
    </message>
    <message>
      <source>Web page (*.html)</source>
      <translation>网页 (*.html)</translation>
    </message>
    <message>
      <source>Word document (*.docx)</source>
      <translation>Word 文档 (*.docx)</translation>
    </message>
    <message>
      <source>import of a reviewer’s table</source>
      <translation>导入审校后的表格</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::FieldsSheet</name>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>Each field becomes a column. Every value comes with a quote, which is looked for in the document.</source>
      <translation>每个字段成为一列。每个值都附有引文，并会在文档中查找核实。</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>字段</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>字段</translation>
    </message>
    <message>
      <source>How the fields are given</source>
      <translation>字段的指定方式</translation>
    </message>
    <message>
      <source>JSON Schema</source>
      <translation>JSON Schema</translation>
    </message>
    <message>
      <source>List</source>
      <translation>列表</translation>
    </message>
    <message>
      <source>The schema of one record. Its “properties” become the columns.</source>
      <translation>单条记录的 Schema。其“properties”将成为各列。</translation>
    </message>
    <message>
      <source>This schema cannot be shown as a list; change it here, or clear it.</source>
      <translation>此 Schema 无法显示为列表；请在此修改或将其清空。</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>类型</translation>
    </message>
    <message>
      <source>What it means</source>
      <translation>含义</translation>
    </message>
    <message>
      <source>What to extract</source>
      <translation>要提取的内容</translation>
    </message>
    <message>
      <source>change of fields</source>
      <translation>更改字段</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::FindBar</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1/%2</translation>
    </message>
    <message>
      <source>%1 of the first %2</source>
      <translation>前 %2 项中的第 %1 项</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>查找</translation>
    </message>
    <message>
      <source>Find in the document</source>
      <translation>在文档中查找</translation>
    </message>
    <message>
      <source>Next match</source>
      <translation>下一个匹配项</translation>
    </message>
    <message>
      <source>No match</source>
      <translation>无匹配项</translation>
    </message>
    <message>
      <source>Previous match</source>
      <translation>上一个匹配项</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::FollowUpBar</name>
    <message>
      <source>Ask</source>
      <translation>提问</translation>
    </message>
    <message>
      <source>Ask a follow-up question, which builds on this one</source>
      <translation>在此问题的基础上追问</translation>
    </message>
    <message>
      <source>Follow-up question</source>
      <translation>追问</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::GlossarySheet</name>
    <message numerus="yes">
      <source>Added %Ln term(s).</source>
      <translation>
        <numerusform>已添加 %Ln 个术语。</numerusform>
      </translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>所有文件 (*)</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>Each chunk is sent the terms that it has, and its answer is checked for them. When you change a term, only those chunks run again. With nothing to write, a term stays as it is. For two senses, list a term twice, each with a note that says when it applies.</source>
      <translation>每个分块会收到其中出现的术语，其回答也会据此检查。修改术语后，只有这些分块会重新运行。未填写译法的术语保持原样。若有两种含义，请将术语列出两次，并各加备注说明适用场合。</translation>
    </message>
    <message>
      <source>Export CSV…</source>
      <translation>导出 CSV…</translation>
    </message>
    <message>
      <source>Export the glossary</source>
      <translation>导出术语表</translation>
    </message>
    <message>
      <source>Glossaries (*.csv *.tsv *.txt *.tbx)</source>
      <translation>术语表 (*.csv *.tsv *.txt *.tbx)</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>术语表</translation>
    </message>
    <message>
      <source>Have the model propose terms</source>
      <translation>让模型推荐术语</translation>
    </message>
    <message>
      <source>Have the model propose terms, for about %1</source>
      <translation>让模型推荐术语（约 %1）</translation>
    </message>
    <message>
      <source>Import CSV or TBX…</source>
      <translation>导入 CSV 或 TBX…</translation>
    </message>
    <message>
      <source>Import a glossary</source>
      <translation>导入术语表</translation>
    </message>
    <message>
      <source>Note, such as a gender</source>
      <translation>备注（如性别）</translation>
    </message>
    <message>
      <source>Open a document and connect a model first.</source>
      <translation>请先打开文档并连接模型。</translation>
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation>已保存到 %1。</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>术语</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>术语</translation>
    </message>
    <message>
      <source>The file has no term for %1.</source>
      <translation>文件中没有 %1 的术语。</translation>
    </message>
    <message numerus="yes">
      <source>The model has proposed %Ln new term(s). Look them over before you apply them.</source>
      <translation>
        <numerusform>模型推荐了 %Ln 个新术语。请检查后再应用。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The model has read %1 of %Ln chunk(s)…</source>
      <translation>
        <numerusform>模型已读取 %1/%Ln 个分块…</numerusform>
      </translation>
    </message>
    <message>
      <source>There is no key for %1; apply your terms, and connect the model first.</source>
      <translation>没有 %1 的密钥；请先应用术语，再连接模型。</translation>
    </message>
    <message>
      <source>What to write</source>
      <translation>目标写法</translation>
    </message>
    <message numerus="yes">
      <source>Your own entry was kept for %Ln more.</source>
      <translation>
        <numerusform>另有 %Ln 个保留了您自己的条目。</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Histogram</name>
    <message>
      <source>%1 to %2: %3</source>
      <translation>%1 至 %2：%3</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Inspector</name>
    <message>
      <source>%1 in · %2 out</source>
      <translation>输入 %1 · 输出 %2</translation>
    </message>
    <message>
      <source>%1, edited</source>
      <translation>%1，已编辑</translation>
    </message>
    <message>
      <source>%1, from the memory</source>
      <translation>%1，来自记忆库</translation>
    </message>
    <message>
      <source>%1, picked</source>
      <translation>%1，已选定</translation>
    </message>
    <message>
      <source>%1, reused</source>
      <translation>%1，已复用</translation>
    </message>
    <message>
      <source>Attempts</source>
      <translation>尝试次数</translation>
    </message>
    <message>
      <source>Chunk %1</source>
      <translation>分块 %1</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>费用</translation>
    </message>
    <message>
      <source>Latency</source>
      <translation>延迟</translation>
    </message>
    <message>
      <source>Section</source>
      <translation>章节</translation>
    </message>
    <message>
      <source>State</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Stop reason</source>
      <translation>停止原因</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>词元</translation>
    </message>
    <message>
      <source>finished</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>output limit</source>
      <translation>输出上限</translation>
    </message>
    <message>
      <source>refused</source>
      <translation>被拒绝</translation>
    </message>
    <message>
      <source>stopped early</source>
      <translation>提前停止</translation>
    </message>
    <message>
      <source>≈%1 in · ≈%2 out</source>
      <translation>输入 ≈%1 · 输出 ≈%2</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Intake</name>
    <message numerus="yes">
      <source>%Ln file(s) could not be read.</source>
      <translation>
        <numerusform>有 %Ln 个文件无法读取。</numerusform>
      </translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>所有文件 (*)</translation>
    </message>
    <message>
      <source>Documents (%1)</source>
      <translation>文档 (%1)</translation>
    </message>
    <message>
      <source>Dropped text</source>
      <translation>拖入的文本</translation>
    </message>
    <message>
      <source>Files that were left out</source>
      <translation>已排除的文件</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open documents</source>
      <translation>打开文档</translation>
    </message>
    <message>
      <source>Open every document in a folder</source>
      <translation>打开文件夹中的所有文档</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>密码</translation>
    </message>
    <message>
      <source>Pasted text</source>
      <translation>粘贴的文本</translation>
    </message>
    <message>
      <source>Show why</source>
      <translation>查看原因</translation>
    </message>
    <message>
      <source>That holds no text; copy some text or a file first.</source>
      <translation>其中没有文本；请先复制文本或文件。</translation>
    </message>
    <message>
      <source>change of task</source>
      <translation>更改任务</translation>
    </message>
    <message>
      <source>closing of the sample</source>
      <translation>关闭示例</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::LabView</name>
    <message numerus="yes">
      <source>%Ln missed</source>
      <translation>
        <numerusform>%Ln 个未命中</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s)</source>
      <translation>
        <numerusform>%Ln 个问题</numerusform>
      </translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Answers cut</source>
      <translation>被切分的答案</translation>
    </message>
    <message>
      <source>Get the vectors</source>
      <translation>获取向量</translation>
    </message>
    <message>
      <source>Have the model write some…</source>
      <translation>让模型撰写…</translation>
    </message>
    <message>
      <source>IoU</source>
      <translation>IoU</translation>
    </message>
    <message>
      <source>Open questions</source>
      <translation>打开问题</translation>
    </message>
    <message>
      <source>Open questions…</source>
      <translation>打开问题…</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>精确率</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>召回率</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message numerus="yes">
      <source>Remove %Ln question(s)?</source>
      <translation>
        <numerusform>移除 %Ln 个问题？</numerusform>
      </translation>
    </message>
    <message>
      <source>Remove all…</source>
      <translation>全部移除…</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>移除…</translation>
    </message>
    <message>
      <source>Save as CSV…</source>
      <translation>另存为 CSV…</translation>
    </message>
    <message>
      <source>Save the questions</source>
      <translation>保存问题</translation>
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation>已保存到 %1。</translation>
    </message>
    <message>
      <source>Scores need questions with known answers. Open a CSV file with the columns “question” and “quote”, or select an answer in Chunks and add a test question from the Edit menu.</source>
      <translation>评分需要答案已知的问题。请打开含“question”和“quote”列的 CSV 文件，或在文本中选中答案，再从“编辑”菜单添加测试问题。</translation>
    </message>
    <message>
      <source>Select the words of an answer in the text first.</source>
      <translation>请先在文本中选中答案。</translation>
    </message>
    <message>
      <source>Table (*.csv)</source>
      <translation>表格 (*.csv)</translation>
    </message>
    <message>
      <source>They go for good, unless you have saved them to a file.</source>
      <translation>除非已保存到文件，否则将永久删除。</translation>
    </message>
    <message>
      <source>Tokens retrieved</source>
      <translation>检索的词元</translation>
    </message>
    <message>
      <source>Which question does the selection answer?</source>
      <translation>所选内容回答的是什么问题？</translation>
    </message>
    <message>
      <source>Which settings retrieve best?</source>
      <translation>哪种设置检索效果最好？</translation>
    </message>
    <message>
      <source>for each question</source>
      <translation>每个问题</translation>
    </message>
    <message>
      <source>of what is retrieved</source>
      <translation>占检索内容</translation>
    </message>
    <message>
      <source>overlap with the answer</source>
      <translation>与答案的重合度</translation>
    </message>
    <message>
      <source>whole in no chunk</source>
      <translation>无分块完整包含</translation>
    </message>
    <message>
      <source>± %1</source>
      <translation>± %1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::LiveText</name>
    <message>
      <source>The answer</source>
      <translation>回答</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::LocalModelPanel</name>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete “%1”?</source>
      <translation>删除“%1”？</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <source>From %1, under the licence %2.</source>
      <translation>来自 %1，采用 %2 许可证。</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Resume the download</source>
      <translation>继续下载</translation>
    </message>
    <message>
      <source>This computer has only %1 of memory.</source>
      <translation>本机只有 %1 内存。</translation>
    </message>
    <message>
      <source>You can download it again at any time.</source>
      <translation>可以随时重新下载。</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>是</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::LocalModels</name>
    <message>
      <source>Asking %1 for “%2”…</source>
      <translation>正在向 %1 请求“%2”…</translation>
    </message>
    <message>
      <source>Checking “%1”…</source>
      <translation>正在校验“%1”…</translation>
    </message>
    <message>
      <source>Downloading “%1”: %2 of %3</source>
      <translation>正在下载“%1”：%2 / %3</translation>
    </message>
    <message>
      <source>Loading “%1”…</source>
      <translation>正在加载“%1”…</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::MainWindow</name>
    <message numerus="yes">
      <source>%1: %2 of %Ln chunk(s) answered.</source>
      <translation>
        <numerusform>%1：已回答 %2/%Ln 个分块。</numerusform>
      </translation>
    </message>
    <message>
      <source>Chunks</source>
      <translation>分块</translation>
    </message>
    <message>
      <source>Get the vectors</source>
      <translation>获取向量</translation>
    </message>
    <message>
      <source>Request</source>
      <translation>请求</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Retrieval</source>
      <translation>检索</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Stop and quit</source>
      <translation>停止并退出</translation>
    </message>
    <message>
      <source>Stop the run and quit?</source>
      <translation>停止运行并退出？</translation>
    </message>
    <message>
      <source>The answers so far are kept, and you can resume the run next time.</source>
      <translation>已有的回答会保留，下次可以继续运行。</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>视图</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::MemorySheet</name>
    <message numerus="yes">
      <source>%Ln translation(s) into %1.</source>
      <translation>
        <numerusform>有 %Ln 条 %1 的译文。</numerusform>
      </translation>
    </message>
    <message>
      <source>Add TMX files…</source>
      <translation>添加 TMX 文件…</translation>
    </message>
    <message>
      <source>Add a memory</source>
      <translation>添加记忆库</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>所有文件 (*)</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>Exact matches are taken without asking the model. Near ones are shown to it, and to you as you review. The files are only read.</source>
      <translation>完全匹配会直接采用，不询问模型。近似匹配会提供给模型，也会在您审阅时显示。这些文件只会被读取。</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Translation memories (*.tmx)</source>
      <translation>翻译记忆库 (*.tmx)</translation>
    </message>
    <message>
      <source>Translation memory</source>
      <translation>翻译记忆库</translation>
    </message>
    <message>
      <source>change of memory</source>
      <translation>更改记忆库</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Menus</name>
    <message>
      <source>&amp;Dark</source>
      <translation>深色(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Delete a preset</source>
      <translation>删除预设(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>语言(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>浅色(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>重做(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>运行(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Settings</source>
      <translation>设置(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;System</source>
      <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>主题(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>撤销(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Use a preset</source>
      <translation>使用预设(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <source>A preset has that name already.</source>
      <translation>已有同名预设。</translation>
    </message>
    <message>
      <source>C&amp;hanges</source>
      <translation>修改(&amp;H)</translation>
    </message>
    <message>
      <source>Chunkwright %1</source>
      <translation>Chunkwright %1</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete “%1”?</source>
      <translation>删除“%1”？</translation>
    </message>
    <message>
      <source>Export the chun&amp;ks</source>
      <translation>导出分块(&amp;K)</translation>
    </message>
    <message>
      <source>Export the settings</source>
      <translation>导出设置</translation>
    </message>
    <message>
      <source>Free software under the MIT licence, built with Qt %1.</source>
      <translation>采用 MIT 许可证的自由软件，基于 Qt %1 构建。</translation>
    </message>
    <message>
      <source>Import settings</source>
      <translation>导入设置</translation>
    </message>
    <message>
      <source>Name the preset</source>
      <translation>为预设命名</translation>
    </message>
    <message>
      <source>Puts a document of any size through a language model, and gives it back whole.</source>
      <translation>用语言模型处理任意大小的文档，并完整交还。</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Replace “%1”?</source>
      <translation>替换“%1”？</translation>
    </message>
    <message>
      <source>Rev&amp;iew</source>
      <translation>复核(&amp;I)</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Saved as the preset “%1”.</source>
      <translation>已保存为预设“%1”。</translation>
    </message>
    <message>
      <source>Saved to %1, which --config reads.</source>
      <translation>已保存到 %1，可用 --config 读取。</translation>
    </message>
    <message>
      <source>The command is on the clipboard. It holds no key.</source>
      <translation>命令已复制到剪贴板，其中不含密钥。</translation>
    </message>
    <message>
      <source>The language changes when you next start Chunkwright. All but English are model-translated.</source>
      <translation>语言将在下次启动 Chunkwright 时切换。除英语外，其他语言均由模型翻译。</translation>
    </message>
    <message>
      <source>The preset goes for good.</source>
      <translation>该预设将被永久删除。</translation>
    </message>
    <message>
      <source>import of settings</source>
      <translation>导入设置</translation>
    </message>
    <message>
      <source>reset of all settings</source>
      <translation>重置所有设置</translation>
    </message>
    <message>
      <source>use of a preset</source>
      <translation>使用预设</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Minimap</name>
    <message>
      <source>Map of the chunks</source>
      <translation>分块概览图</translation>
    </message>
    <message>
      <source>The whole document. A wedge marks a forced cut.</source>
      <translation>整个文档。楔形表示强制切分。</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::MissView</name>
    <message>
      <source> [cut] </source>
      <translation> [切分] </translation>
    </message>
    <message>
      <source>%1 of the answer was retrieved.</source>
      <translation>检索到了答案的 %1。</translation>
    </message>
    <message>
      <source>All of the answer was retrieved.</source>
      <translation>答案已全部检索到。</translation>
    </message>
    <message>
      <source>Choose a question to see what the search made of it.</source>
      <translation>选择一个问题以查看搜索结果。</translation>
    </message>
    <message>
      <source>Retrieved</source>
      <translation>已检索</translation>
    </message>
    <message>
      <source>Retrieved instead</source>
      <translation>实际检索到的</translation>
    </message>
    <message>
      <source>The answer, and what was retrieved</source>
      <translation>答案及检索到的内容</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::OpenDocuments</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1/%2</translation>
    </message>
    <message>
      <source>Cutting into chunks…</source>
      <translation>正在分块…</translation>
    </message>
    <message>
      <source>Cutting was cancelled; change or undo a setting to start it again.</source>
      <translation>已取消切分；更改或撤销一项设置即可重新开始。</translation>
    </message>
    <message>
      <source>Looking for files…</source>
      <translation>正在查找文件…</translation>
    </message>
    <message>
      <source>Reading %1, %2 of %3…</source>
      <translation>正在读取 %1，%2/%3…</translation>
    </message>
    <message>
      <source>Reading %1, %2…</source>
      <translation>正在读取 %1，%2…</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>正在读取 %1…</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>“%1” holds no file that can be read; choose a folder with documents.</source>
      <translation>“%1”中没有可读取的文件；请选择含有文档的文件夹。</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::PageView</name>
    <message>
      <source>Page %1 of %2</source>
      <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
      <source>The pages and their chunks</source>
      <translation>页面及其分块</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
    <message>
      <source>removed</source>
      <translation>已移除</translation>
    </message>
    <message>
      <source>table</source>
      <translation>表格</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ProjectList</name>
    <message>
      <source>%1 at %2</source>
      <translation>%1，进度 %2</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1/%2</translation>
    </message>
    <message>
      <source>%1 · %2</source>
      <translation>%1 · %2</translation>
    </message>
    <message>
      <source>&amp;Delete…</source>
      <translation>删除(&amp;D)…</translation>
    </message>
    <message>
      <source>&amp;Open</source>
      <translation>打开(&amp;O)</translation>
    </message>
    <message>
      <source>&amp;Resume</source>
      <translation>继续(&amp;R)</translation>
    </message>
    <message>
      <source>A batch to collect</source>
      <translation>有待取回的批处理</translation>
    </message>
    <message>
      <source>A run is under way; let it finish, or cancel it, before you open another.</source>
      <translation>有运行正在进行；请等待其完成或将其取消，再打开其他运行。</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>Delete “%1”?</source>
      <translation>删除“%1”？</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>术语表</translation>
    </message>
    <message>
      <source>It is the project’s only run, so the project goes with it, for good. Your own files are not touched.</source>
      <translation>这是该项目唯一的运行，因此项目也将被永久删除。您自己的文件不受影响。</translation>
    </message>
    <message>
      <source>Its answers and its ledger go for good. Your own files are not touched.</source>
      <translation>其回答和账目将被永久删除。您自己的文件不受影响。</translation>
    </message>
    <message>
      <source>Its batch goes on at the provider, and is billed.</source>
      <translation>其批处理仍在提供商处继续，并会计费。</translation>
    </message>
    <message>
      <source>Its runs, your edits, its glossary and its brief go for good. Your own files are not touched.</source>
      <translation>它的运行、您的编辑、术语表和总体要求都将被永久删除。您自己的文件不受影响。</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>记忆库</translation>
    </message>
    <message>
      <source>Not all was read</source>
      <translation>未全部读取</translation>
    </message>
    <message>
      <source>Other runs</source>
      <translation>其他运行</translation>
    </message>
    <message>
      <source>Projects</source>
      <translation>项目</translation>
    </message>
    <message>
      <source>Re&amp;name…</source>
      <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <source>Rename the project</source>
      <translation>重命名项目</translation>
    </message>
    <message>
      <source>Rename the run</source>
      <translation>重命名运行</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>运行记录</translation>
    </message>
    <message>
      <source>The outline is ready</source>
      <translation>大纲已就绪</translation>
    </message>
    <message>
      <source>The project has a later run. What you change in this one does not reach that.</source>
      <translation>该项目有更晚的运行。在此处所做的更改不会带入其中。</translation>
    </message>
    <message>
      <source>This run holds vectors, so that they are not bought again.</source>
      <translation>此运行保存着向量，以免再次购买。</translation>
    </message>
    <message>
      <source>Trial</source>
      <translation>试运行</translation>
    </message>
    <message>
      <source>What you run is kept here.</source>
      <translation>您运行过的内容会保存在这里。</translation>
    </message>
    <message>
      <source>today</source>
      <translation>今天</translation>
    </message>
    <message>
      <source>yesterday</source>
      <translation>昨天</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionModel</name>
    <message>
      <source>Note</source>
      <translation>说明</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>召回率</translation>
    </message>
    <message>
      <source>cut</source>
      <translation>被切分</translation>
    </message>
    <message>
      <source>model-written</source>
      <translation>模型撰写</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionOptions</name>
    <message>
      <source>%1, %2 tokens</source>
      <translation>%1，%2 个词元</translation>
    </message>
    <message>
      <source>%1, about %2</source>
      <translation>%1，约 %2</translation>
    </message>
    <message>
      <source>One answer for all documents</source>
      <translation>所有文档一份回答</translation>
    </message>
    <message>
      <source>One summary for all documents</source>
      <translation>所有文档一份摘要</translation>
    </message>
    <message>
      <source>Read everything</source>
      <translation>通读全部</translation>
    </message>
    <message>
      <source>Search the best passages</source>
      <translation>搜索最相关的段落</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionShelf</name>
    <message numerus="yes">
      <source>%Ln question(s) added.</source>
      <translation>
        <numerusform>已添加 %Ln 个问题。</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionsSheet</name>
    <message numerus="yes">
      <source>%Ln request(s) · %1</source>
      <translation>
        <numerusform>%Ln 次请求 · %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln written…</source>
      <translation>
        <numerusform>已写 %Ln 个…</numerusform>
      </translation>
    </message>
    <message>
      <source>Each is about one passage, and is kept only if its quote is in the text. They are labelled as model-written, and tend to be easier to find than people’s own.</source>
      <translation>每个问题针对一个段落，引文在文本中才会保留。它们会标为模型撰写，通常比人提出的问题更容易命中。</translation>
    </message>
    <message>
      <source>Have the model write questions</source>
      <translation>让模型撰写问题</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>问题</translation>
    </message>
    <message>
      <source>Write</source>
      <translation>撰写</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ReadingLine</name>
    <message>
      <source>Show the pages</source>
      <translation>显示页面</translation>
    </message>
    <message>
      <source>Show the text</source>
      <translation>显示文本</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ReadingSheet</name>
    <message>
      <source>%1  (p. %2)</source>
      <translation>%1（第 %2 页）</translation>
    </message>
    <message>
      <source>%1% left out</source>
      <translation>已排除 %1%</translation>
    </message>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation>
        <numerusform>%Ln 页</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;Encoding</source>
      <translation>编码(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Remove headers, footers and navigation</source>
      <translation>移除页眉、页脚和导航(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Sections to work on</source>
      <translation>要处理的章节(&amp;S)</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>As the settings say</source>
      <translation>按照设置</translation>
    </message>
    <message>
      <source>Leave out &amp;pages</source>
      <translation>排除页面(&amp;P)</translation>
    </message>
    <message>
      <source>Such as 1-4, 9, counted from the first page of the file</source>
      <translation>如 1-4, 9，从文件的第一页算起</translation>
    </message>
    <message>
      <source>The file will be read again, whole and without the cuts made by hand.</source>
      <translation>将重新完整读取该文件，手动切分点不会保留。</translation>
    </message>
    <message>
      <source>The text that was removed</source>
      <translation>已移除的文本</translation>
    </message>
    <message>
      <source>What was read of “%1”</source>
      <translation>从“%1”读取的内容</translation>
    </message>
    <message>
      <source>choice of pages and sections</source>
      <translation>选择页面和章节</translation>
    </message>
    <message>
      <source>headers and footers removed</source>
      <translation>已移除页眉和页脚</translation>
    </message>
    <message>
      <source>navigation removed</source>
      <translation>已移除导航</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RecallPlot</name>
    <message>
      <source>%1%</source>
      <translation>%1%</translation>
    </message>
    <message>
      <source>%1: recall %2 ± %3, from %4 tokens</source>
      <translation>%1：召回率 %2 ± %3，来自 %4 个词元</translation>
    </message>
    <message>
      <source>Current</source>
      <translation>当前</translation>
    </message>
    <message>
      <source>Recall against the tokens retrieved</source>
      <translation>召回率与检索词元数</translation>
    </message>
    <message>
      <source>Recommended</source>
      <translation>推荐</translation>
    </message>
    <message>
      <source>size %1, overlap %2, %3</source>
      <translation>大小 %1，重叠 %2，%3</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RecordModel</name>
    <message>
      <source>%1 (%2)</source>
      <translation>%1（%2）</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>“%1”</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RecordsView</name>
    <message numerus="yes">
      <source>%Ln chunk(s) will be sent, for this field alone. Other cells that you have confirmed or changed stay.</source>
      <translation>
        <numerusform>将发送 %Ln 个分块，仅针对此字段。您已确认或修改的其他单元格保持不变。</numerusform>
      </translation>
    </message>
    <message>
      <source>Ask again for all of “%1”</source>
      <translation>重新请求整列“%1”</translation>
    </message>
    <message>
      <source>Ask again for this “%1”</source>
      <translation>重新请求此行的“%1”</translation>
    </message>
    <message>
      <source>No record was found.</source>
      <translation>未找到记录。</translation>
    </message>
    <message>
      <source>Show in the document</source>
      <translation>在文档中显示</translation>
    </message>
    <message>
      <source>The extracted table</source>
      <translation>提取的表格</translation>
    </message>
    <message>
      <source>The model’s quote is not in the document, or states something else: “%1”</source>
      <translation>模型的引文不在文档中，或所述内容不符：“%1”</translation>
    </message>
    <message>
      <source>The quote in its document</source>
      <translation>文档中的引文</translation>
    </message>
    <message>
      <source>The values to choose from</source>
      <translation>可选的值</translation>
    </message>
    <message>
      <source>There is no quote for this value.</source>
      <translation>此值没有引文。</translation>
    </message>
    <message>
      <source>change of a cell</source>
      <translation>修改单元格</translation>
    </message>
    <message>
      <source>confirmation</source>
      <translation>确认</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RenderedView</name>
    <message>
      <source>[picture]</source>
      <translation>[图片]</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ReplaceBar</name>
    <message>
      <source>Close the search</source>
      <translation>关闭搜索</translation>
    </message>
    <message>
      <source>Find in the result</source>
      <translation>在结果中查找</translation>
    </message>
    <message numerus="yes">
      <source>Found %Ln time(s) in this document</source>
      <translation>
        <numerusform>此文档中有 %Ln 处匹配</numerusform>
      </translation>
    </message>
    <message>
      <source>Match case</source>
      <translation>区分大小写</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <source>Replace all</source>
      <translation>全部替换</translation>
    </message>
    <message>
      <source>Replace with</source>
      <translation>替换为</translation>
    </message>
    <message numerus="yes">
      <source>Replaced in %Ln unit(s)</source>
      <translation>
        <numerusform>已在 %Ln 个单元中替换</numerusform>
      </translation>
    </message>
    <message>
      <source>replacement</source>
      <translation>替换</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RequestView</name>
    <message>
      <source>A step-by-step guide to setting up a home network, for beginners</source>
      <translation>面向初学者的家庭网络搭建分步指南</translation>
    </message>
    <message>
      <source>Request</source>
      <translation>请求</translation>
    </message>
    <message>
      <source>The model answers at once, with no outline.</source>
      <translation>模型直接回答，不规划大纲。</translation>
    </message>
    <message>
      <source>The model plans an outline, which you can change. Then it writes each section, with those before it in view.</source>
      <translation>模型先规划大纲，您可以修改。然后它会参照前文，逐个撰写章节。</translation>
    </message>
    <message>
      <source>What is to be written?</source>
      <translation>要写什么？</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ResultView</name>
    <message>
      <source>%1 failed.</source>
      <translation>%1 个失败。</translation>
    </message>
    <message numerus="yes">
      <source>%1 of %Ln chunk(s) answered.</source>
      <translation>
        <numerusform>已回答 %1/%Ln 个分块。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 of %Ln section(s) written.</source>
      <translation>
        <numerusform>已撰写 %1/%Ln 个章节。</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 to look at.</source>
      <translation>%1 个需要复核。</translation>
    </message>
    <message>
      <source>%1.</source>
      <translation>%1。</translation>
    </message>
    <message>
      <source>%1: %2.</source>
      <translation>%1：%2。</translation>
    </message>
    <message>
      <source>%1: edit the result</source>
      <translation>%1：编辑结果</translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s), all answered.</source>
      <translation>
        <numerusform>%Ln 个分块，已全部回答。</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln file(s) not read in full.</source>
      <translation>
        <numerusform>%Ln 个文件未完整读取。</numerusform>
      </translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>改动</translation>
    </message>
    <message>
      <source>Edit the result</source>
      <translation>编辑结果</translation>
    </message>
    <message>
      <source>No result yet</source>
      <translation>还没有结果</translation>
    </message>
    <message>
      <source>Press Run. You can read the answers here as they arrive.</source>
      <translation>点击“运行”。回答到达后即可在此阅读。</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>报告</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>章节数</translation>
    </message>
    <message>
      <source>Side by side</source>
      <translation>并排对照</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>The notes are not merged yet.</source>
      <translation>笔记尚未合并。</translation>
    </message>
    <message>
      <source>The outline is ready. Change it if you like, and then write the sections.</source>
      <translation>大纲已就绪。可按需修改，然后撰写各章节。</translation>
    </message>
    <message>
      <source>The whole result</source>
      <translation>完整结果</translation>
    </message>
    <message>
      <source>This document has not been run</source>
      <translation>此文档尚未运行</translation>
    </message>
    <message>
      <source>Whole result</source>
      <translation>完整结果</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Review</name>
    <message>
      <source>%1: %2</source>
      <translation>%1：%2</translation>
    </message>
    <message>
      <source>&amp;Write this part again</source>
      <translation>重写此部分(&amp;W)</translation>
    </message>
    <message>
      <source>Attempt</source>
      <translation>尝试</translation>
    </message>
    <message>
      <source>Attempt %1 · %2 · %3 · %4</source>
      <translation>尝试 %1 · %2 · %3 · %4</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>放弃</translation>
    </message>
    <message>
      <source>Discard your changes to this chunk?</source>
      <translation>放弃您对此分块的修改？</translation>
    </message>
    <message>
      <source>Instruction</source>
      <translation>指令</translation>
    </message>
    <message>
      <source>It gave no text, or its text is no longer kept.</source>
      <translation>此次尝试未返回文本，或其文本已不再保留。</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Reply</source>
      <translation>响应</translation>
    </message>
    <message>
      <source>Run this chunk</source>
      <translation>运行此分块</translation>
    </message>
    <message>
      <source>The changes hold for this chunk only. To use another provider, choose it in the bar above first.</source>
      <translation>这些更改仅对此分块有效。如需使用其他提供商，请先在上方的栏中选择。</translation>
    </message>
    <message>
      <source>The model’s answers come back. Where there is none, resuming asks for one.</source>
      <translation>将恢复模型的回答。没有回答之处，继续运行时会重新请求。</translation>
    </message>
    <message>
      <source>Use this attempt</source>
      <translation>采用此次尝试</translation>
    </message>
    <message>
      <source>run with changes</source>
      <translation>更改后运行</translation>
    </message>
    <message>
      <source>the attempts</source>
      <translation>历次尝试</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RunControls</name>
    <message>
      <source>%1, not %2</source>
      <translation>%1，而非 %2</translation>
    </message>
    <message>
      <source>As it would be sent, but for context from answers that have not arrived.</source>
      <translation>与将要发送的内容一致，只缺少尚未到达的回答所提供的上下文。</translation>
    </message>
    <message>
      <source>Ask for every answer anew?</source>
      <translation>重新请求所有回答？</translation>
    </message>
    <message>
      <source>Each chunk is sent and paid for again. Your edits and choices stay, and so does an old answer until a whole new one has arrived.</source>
      <translation>每个分块都会重新发送并再次计费。您的修改和选择会保留；旧回答也会保留到完整的新回答到达为止。</translation>
    </message>
    <message>
      <source>Exactly as it was sent in the last attempt.</source>
      <translation>与上次尝试发送的内容完全一致。</translation>
    </message>
    <message>
      <source>Exactly as it would be sent.</source>
      <translation>与将要发送的内容完全一致。</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>重新运行</translation>
    </message>
    <message>
      <source>The prompt</source>
      <translation>提示词</translation>
    </message>
    <message>
      <source>The prompt for chunk %1</source>
      <translation>分块 %1 的提示词</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RunView</name>
    <message>
      <source>%1 flagged · %2 failed</source>
      <translation>存疑 %1 · 失败 %2</translation>
    </message>
    <message>
      <source>%1 in</source>
      <translation>输入 %1</translation>
    </message>
    <message>
      <source>%1 in a batch</source>
      <translation>%1 个在批处理中</translation>
    </message>
    <message>
      <source>%1 in all</source>
      <translation>共 %1</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1/%2</translation>
    </message>
    <message>
      <source>%1 on %2</source>
      <translation>%1（在 %2 上）</translation>
    </message>
    <message>
      <source>%1 out</source>
      <translation>输出 %1</translation>
    </message>
    <message>
      <source>%1 retried · %2 split</source>
      <translation>重试 %1 · 拆分 %2</translation>
    </message>
    <message>
      <source>%1 reused</source>
      <translation>复用 %1 个</translation>
    </message>
    <message>
      <source>%1, %2</source>
      <translation>%1，%2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s)</source>
      <translation>
        <numerusform>%Ln 个请求</numerusform>
      </translation>
    </message>
    <message>
      <source>A batch has no latency</source>
      <translation>批处理没有延迟数据</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>费用</translation>
    </message>
    <message>
      <source>Cost over time</source>
      <translation>费用走势</translation>
    </message>
    <message>
      <source>Events</source>
      <translation>事件</translation>
    </message>
    <message>
      <source>Latency</source>
      <translation>延迟</translation>
    </message>
    <message>
      <source>Median latency</source>
      <translation>延迟中位数</translation>
    </message>
    <message>
      <source>Needs a look</source>
      <translation>需要复核</translation>
    </message>
    <message>
      <source>No answer has come yet</source>
      <translation>尚未收到回答</translation>
    </message>
    <message>
      <source>Nothing has run yet</source>
      <translation>尚未运行</translation>
    </message>
    <message>
      <source>Press Run, and watch the answers, their cost and any trouble here.</source>
      <translation>点击“运行”，即可在此查看回答、费用和出现的问题。</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Requests over time</source>
      <translation>请求时间线</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>词元</translation>
    </message>
    <message>
      <source>Tokens over time</source>
      <translation>词元走势</translation>
    </message>
    <message>
      <source>about %1 left</source>
      <translation>剩余约 %1</translation>
    </message>
    <message>
      <source>budget %1</source>
      <translation>预算 %1</translation>
    </message>
    <message>
      <source>estimate %1</source>
      <translation>估算 %1</translation>
    </message>
    <message>
      <source>first token %1</source>
      <translation>首个词元 %1</translation>
    </message>
    <message>
      <source>in a batch</source>
      <translation>批处理中</translation>
    </message>
    <message>
      <source>median</source>
      <translation>中位数</translation>
    </message>
    <message>
      <source>no budget</source>
      <translation>未设预算</translation>
    </message>
    <message>
      <source>no estimate</source>
      <translation>无估算</translation>
    </message>
    <message>
      <source>p95 %1 · p99 %2</source>
      <translation>p95 %1 · p99 %2</translation>
    </message>
    <message>
      <source>starting</source>
      <translation>正在启动</translation>
    </message>
    <message>
      <source>streaming</source>
      <translation>正在接收</translation>
    </message>
    <message>
      <source>within a day</source>
      <translation>一天之内</translation>
    </message>
    <message>
      <source>≈%1</source>
      <translation>≈%1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Runner</name>
    <message>
      <source>settings of an earlier run</source>
      <translation>采用先前运行的设置</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SectionsView</name>
    <message>
      <source>%1. %2</source>
      <translation>%1. %2</translation>
    </message>
    <message>
      <source>A line for each section. Change, add, remove or move lines as you like.</source>
      <translation>每行一个章节。可随意修改、添加、删除或移动各行。</translation>
    </message>
    <message>
      <source>A line for each section. If you change the outline, its sections are written anew.</source>
      <translation>每行一个章节。修改大纲后，各章节会重新撰写。</translation>
    </message>
    <message>
      <source>Outline</source>
      <translation>大纲</translation>
    </message>
    <message>
      <source>Reasoning</source>
      <translation>推理</translation>
    </message>
    <message>
      <source>Reasoning, which is not part of the result</source>
      <translation>推理内容，不属于结果</translation>
    </message>
    <message>
      <source>Save the outline</source>
      <translation>保存大纲</translation>
    </message>
    <message>
      <source>The outline and its sections</source>
      <translation>大纲及其章节</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Selection</name>
    <message>
      <source>“%1” is no longer open; choose this run in its project to bring it back.</source>
      <translation>“%1”已不再打开；请在其项目中选择此次运行以重新打开。</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SettingEditor</name>
    <message>
      <source>%1 +%2</source>
      <translation>%1 +%2</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>Choose a folder</source>
      <translation>选择文件夹</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>无</translation>
    </message>
    <message>
      <source>off</source>
      <translation>关</translation>
    </message>
    <message>
      <source>on</source>
      <translation>开</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SettingsModel</name>
    <message>
      <source>change of “%1”</source>
      <translation>更改“%1”</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SettingsPanel</name>
    <message>
      <source>%1, in %2</source>
      <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
      <source>%Ln at once</source>
      <translation>
        <numerusform>并发 %Ln 个</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln webhook(s)</source>
      <translation>
        <numerusform>%Ln 个 Webhook</numerusform>
      </translation>
    </message>
    <message>
      <source>All settings</source>
      <translation>所有设置</translation>
    </message>
    <message>
      <source>Fewer settings</source>
      <translation>收起设置</translation>
    </message>
    <message>
      <source>More settings</source>
      <translation>更多设置</translation>
    </message>
    <message>
      <source>Reset “%1”</source>
      <translation>重置“%1”</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>checks off</source>
      <translation>检查已关闭</translation>
    </message>
    <message>
      <source>checks on</source>
      <translation>检查已开启</translation>
    </message>
    <message>
      <source>encrypted</source>
      <translation>已加密</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SharedState</name>
    <message>
      <source>Enter a key…</source>
      <translation>输入密钥…</translation>
    </message>
    <message>
      <source>There is no key for %1; enter one to run.</source>
      <translation>没有 %1 的密钥；请输入密钥后运行。</translation>
    </message>
    <message>
      <source>This belongs to the project “%1”, whose glossary, memory and brief apply.</source>
      <translation>这属于项目“%1”，将使用它的术语表、记忆库和总体要求。</translation>
    </message>
    <message>
      <source>“%1” is downloaded and ready.</source>
      <translation>“%1”已下载完毕，可以使用。</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Sheet</name>
    <message>
      <source>Ask again</source>
      <translation>重新请求</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>说明</translation>
    </message>
    <message>
      <source>Only the start is shown; “Copy” takes all of it.</source>
      <translation>仅显示开头部分；“复制”会复制全部内容。</translation>
    </message>
    <message>
      <source>What should be different?</source>
      <translation>需要改动什么？</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SideBySideView</name>
    <message>
      <source>Being answered…</source>
      <translation>正在回答…</translation>
    </message>
    <message>
      <source>No answer: %1</source>
      <translation>没有回答：%1</translation>
    </message>
    <message>
      <source>Not answered yet.</source>
      <translation>尚未回答。</translation>
    </message>
    <message>
      <source>Nothing here bears on the question.</source>
      <translation>此处没有与问题相关的内容。</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>原文</translation>
    </message>
    <message>
      <source>Source and result</source>
      <translation>原文和结果</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Sidebar</name>
    <message>
      <source>%1 failed</source>
      <translation>%1 个失败</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1/%2</translation>
    </message>
    <message>
      <source>%1 tokens</source>
      <translation>%1 个词元</translation>
    </message>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation>
        <numerusform>%Ln 页</numerusform>
      </translation>
    </message>
    <message>
      <source>+ Add documents…</source>
      <translation>+ 添加文档…</translation>
    </message>
    <message>
      <source>Could not be read</source>
      <translation>无法读取</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>文档</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Leave it out</source>
      <translation>排除</translation>
    </message>
    <message>
      <source>Needs a look</source>
      <translation>需要复核</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <source>Reviewed</source>
      <translation>已审阅</translation>
    </message>
    <message>
      <source>Runs first</source>
      <translation>优先运行</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::StatusLine</name>
    <message>
      <source>%1 (exact)</source>
      <translation>%1（精确）</translation>
    </message>
    <message>
      <source>%1 after %2 · %3</source>
      <translation>%1，用时 %2 · %3</translation>
    </message>
    <message>
      <source>%1 · %2</source>
      <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
      <source>A batch of %Ln request(s) is at the provider</source>
      <translation>
        <numerusform>含 %Ln 个请求的批处理在提供商处</numerusform>
      </translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Reading and cutting</source>
      <translation>正在读取和切分</translation>
    </message>
    <message>
      <source>chunked in %1</source>
      <translation>分块用时 %1</translation>
    </message>
    <message>
      <source>token counts are estimates</source>
      <translation>词元数为估算值</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::StoreKeeper</name>
    <message>
      <source>A batch for “%1” is waiting to be collected.</source>
      <translation>“%1”的批处理正等待取回。</translation>
    </message>
    <message>
      <source>Choose a passphrase</source>
      <translation>设置口令</translation>
    </message>
    <message>
      <source>Collect</source>
      <translation>取回</translation>
    </message>
    <message>
      <source>Encrypt</source>
      <translation>加密</translation>
    </message>
    <message>
      <source>Encrypt the store?</source>
      <translation>加密存储库？</translation>
    </message>
    <message>
      <source>Every run in it is encrypted, earlier ones too, and it stays so. The key is kept in your keychain, or else comes from a passphrase. Without it the runs cannot be read.</source>
      <translation>其中的所有运行（包括先前的运行）都将加密，且无法撤销。密钥保存在您的密钥链中，或由口令生成。没有密钥将无法读取这些运行。</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>口令</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>The same again</source>
      <translation>再次输入</translation>
    </message>
    <message>
      <source>The store is locked; unlock it to run anything or see your projects.</source>
      <translation>存储已锁定；请解锁后再运行或查看项目。</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>重试</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>解锁</translation>
    </message>
    <message>
      <source>Unlock the store</source>
      <translation>解锁存储库</translation>
    </message>
    <message>
      <source>Unlock…</source>
      <translation>解锁…</translation>
    </message>
    <message numerus="yes">
      <source>Your last run, “%1”, ended at %2 of %Ln chunk(s).</source>
      <translation>
        <numerusform>上次运行“%1”在完成 %2/%Ln 个分块时结束。</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SweepPanel</name>
    <message>
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>被切分</translation>
    </message>
    <message>
      <source>Double-click a row to apply its settings.</source>
      <translation>双击一行以应用其设置。</translation>
    </message>
    <message>
      <source>IoU</source>
      <translation>IoU</translation>
    </message>
    <message>
      <source>No scores yet</source>
      <translation>尚无评分</translation>
    </message>
    <message>
      <source>Overlap</source>
      <translation>重叠</translation>
    </message>
    <message>
      <source>Overlaps of more than half the size were left out.</source>
      <translation>已略过超过大小一半的重叠。</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>精确率</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>召回率</translation>
    </message>
    <message>
      <source>Recall against the tokens retrieved, with 95% intervals</source>
      <translation>召回率与检索词元数，附 95% 置信区间</translation>
    </message>
    <message>
      <source>Scores of the sweep</source>
      <translation>扫描的评分</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <source>Strategies</source>
      <translation>策略</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>策略</translation>
    </message>
    <message>
      <source>Sweep the sizes</source>
      <translation>扫描大小</translation>
    </message>
    <message>
      <source>Sweeping…</source>
      <translation>正在扫描…</translation>
    </message>
    <message>
      <source>The cheapest that is not measurably worse than the best: %1.</source>
      <translation>不明显差于最佳的最省设置：%1。</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>词元</translation>
    </message>
    <message>
      <source>With so few questions, only large differences show.</source>
      <translation>问题太少，只能看出较大的差异。</translation>
    </message>
    <message>
      <source>and overlaps</source>
      <translation>和重叠</translation>
    </message>
    <message>
      <source>use of swept settings</source>
      <translation>应用扫描的设置</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TaskBar</name>
    <message>
      <source>%1 · about %2</source>
      <translation>%1 · 约 %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s) · %1 tokens</source>
      <translation>
        <numerusform>%Ln 个分块 · %1 个词元</numerusform>
      </translation>
    </message>
    <message>
      <source>Add your own instruction</source>
      <translation>添加您自己的指令</translation>
    </message>
    <message numerus="yes">
      <source>An estimate: %Ln request(s), with %1 tokens in and %2 out. Answers for %3 tokens of the text are stored already.</source>
      <translation>
        <numerusform>估算：%Ln 个请求，输入 %1 个词元，输出 %2 个。文本中已有 %3 个词元的回答被保存。</numerusform>
      </translation>
    </message>
    <message>
      <source>Ask each chunk</source>
      <translation>逐个分块提问</translation>
    </message>
    <message>
      <source>Embeddings</source>
      <translation>嵌入</translation>
    </message>
    <message>
      <source>Instruction</source>
      <translation>指令</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Rewrite</source>
      <translation>改写</translation>
    </message>
    <message>
      <source>Say what the model is to do</source>
      <translation>说明要模型做什么</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>任务</translation>
    </message>
    <message>
      <source>The language to translate into, or several with semicolons between them</source>
      <translation>目标语言；多种语言请以分号分隔</translation>
    </message>
    <message>
      <source>Type your question</source>
      <translation>输入您的问题</translation>
    </message>
    <message>
      <source>about %1 · %2</source>
      <translation>约 %1 · %2</translation>
    </message>
    <message>
      <source>about %1 · within a day</source>
      <translation>约 %1 · 一天之内</translation>
    </message>
    <message numerus="yes">
      <source>about %Ln request(s)</source>
      <translation>
        <numerusform>约 %Ln 个请求</numerusform>
      </translation>
    </message>
    <message>
      <source>all answers are stored</source>
      <translation>所有回答均已保存</translation>
    </message>
    <message>
      <source>change of language</source>
      <translation>更改语言</translation>
    </message>
    <message>
      <source>change of model</source>
      <translation>更改模型</translation>
    </message>
    <message>
      <source>change of task</source>
      <translation>更改任务</translation>
    </message>
    <message>
      <source>needs a model</source>
      <translation>需要模型</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TaskDetails</name>
    <message numerus="yes">
      <source>%Ln field(s)…</source>
      <translation>
        <numerusform>%Ln 个字段…</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln term(s)…</source>
      <translation>
        <numerusform>%Ln 个术语…</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln word(s)</source>
      <translation>
        <numerusform>%Ln 词</numerusform>
      </translation>
    </message>
    <message>
      <source>Any length</source>
      <translation>长度不限</translation>
    </message>
    <message>
      <source>Fields…</source>
      <translation>字段…</translation>
    </message>
    <message>
      <source>Glossary…</source>
      <translation>术语表…</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>长度</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TermSheet</name>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Add a term</source>
      <translation>添加术语</translation>
    </message>
    <message>
      <source>Note, such as a gender</source>
      <translation>备注（如性别）</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>术语</translation>
    </message>
    <message>
      <source>The next run asks again only for the units that have it.</source>
      <translation>下次运行只会重新请求含有该术语的单元。</translation>
    </message>
    <message>
      <source>What to write</source>
      <translation>目标写法</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TextView</name>
    <message>
      <source>&amp;Copy</source>
      <translation>复制(&amp;C)</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Timeline</name>
    <message>
      <source>%1 on %2</source>
      <translation>%1（在 %2 上）</translation>
    </message>
    <message>
      <source>%1, then waited %2</source>
      <translation>%1，随后等待 %2</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1：%2</translation>
    </message>
    <message>
      <source>%1: %2, %3</source>
      <translation>%1：%2，%3</translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s), up to %1 at once</source>
      <translation>
        <numerusform>%Ln 个请求，最大并发数 %1</numerusform>
      </translation>
    </message>
    <message>
      <source>No request has been sent</source>
      <translation>尚未发送请求</translation>
    </message>
    <message>
      <source>No worker has taken a request</source>
      <translation>还没有工作节点接手请求</translation>
    </message>
    <message>
      <source>The requests went as a batch</source>
      <translation>请求已作为批处理发送</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TrialDialog</name>
    <message>
      <source>%1 tokens in, %2 out · %3 · %4.</source>
      <translation>输入 %1 个词元，输出 %2 个 · %3 · %4。</translation>
    </message>
    <message>
      <source>Asking the model…</source>
      <translation>正在请求模型…</translation>
    </message>
    <message>
      <source>The full run will reuse it.</source>
      <translation>完整运行时将复用此回答。</translation>
    </message>
    <message>
      <source>This answer was stored already, so it cost nothing.</source>
      <translation>此回答先前已存储，因此未产生费用。</translation>
    </message>
    <message>
      <source>Trying chunk %1</source>
      <translation>试运行分块 %1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::UnitEditor</name>
    <message>
      <source>&amp;Copy</source>
      <translation>复制(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>剪切(&amp;T)</translation>
    </message>
    <message>
      <source>Format like “%1”</source>
      <translation>设为与“%1”相同的格式</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::UnitPanel</name>
    <message>
      <source>%1 (%2)</source>
      <translation>%1（%2）</translation>
    </message>
    <message>
      <source>Click to see it on its page.</source>
      <translation>单击可在其页面上查看。</translation>
    </message>
    <message>
      <source>Double-click to insert it at the caret.</source>
      <translation>双击可插入到光标处。</translation>
    </message>
    <message>
      <source>Double-click to use this text.</source>
      <translation>双击可使用此文本。</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>发现的问题</translation>
    </message>
    <message>
      <source>Findings, terms, matches and versions</source>
      <translation>问题、术语、匹配和版本</translation>
    </message>
    <message>
      <source>Findings, terms, matches in the memory and earlier versions show here.</source>
      <translation>问题、术语、记忆库中的匹配和早先的版本会显示在这里。</translation>
    </message>
    <message>
      <source>From the file</source>
      <translation>来自文件</translation>
    </message>
    <message>
      <source>Memory, %1%</source>
      <translation>记忆库，%1%</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>说明</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>原文</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>术语</translation>
    </message>
    <message>
      <source>The memory’s version</source>
      <translation>记忆库的版本</translation>
    </message>
    <message>
      <source>The model’s version</source>
      <translation>模型的版本</translation>
    </message>
    <message>
      <source>Your version</source>
      <translation>您的版本</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::VectorBuyer</name>
    <message>
      <source>Getting the vectors…</source>
      <translation>正在获取向量…</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stopped. The vectors so far are kept.</source>
      <translation>已停止。已有的向量会保留。</translation>
    </message>
    <message>
      <source>The vectors are ready.</source>
      <translation>向量已就绪。</translation>
    </message>
    <message>
      <source>The vectors cost %1.</source>
      <translation>向量花费了 %1。</translation>
    </message>
    <message>
      <source>Vectors are kept in the store, which is not open.</source>
      <translation>向量保存在存储库中，而存储库尚未打开。</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Welcome</name>
    <message>
      <source>Drop a document here</source>
      <translation>将文档拖放到此处</translation>
    </message>
    <message>
      <source>Find the sentence that a German version lacks</source>
      <translation>找出德语译文漏掉的句子</translation>
    </message>
    <message>
      <source>Its key sentences, each linked to its place</source>
      <translation>列出关键句，每句都链接到原文</translation>
    </message>
    <message>
      <source>Or try a job that needs no model</source>
      <translation>或者试试无需模型的任务</translation>
    </message>
    <message>
      <source>PDF, Office files, EPUB, web pages, subtitles, catalogues, mail or text. You can also drop a folder, or paste text.</source>
      <translation>PDF、Office 文件、EPUB、网页、字幕、消息目录、邮件或文本。也可以拖入文件夹或粘贴文本。</translation>
    </message>
    <message>
      <source>See which size lets a search find the answers</source>
      <translation>看看哪种大小能让搜索找到答案</translation>
    </message>
    <message>
      <source>Translate a book, proofread a thesis or summarise a report. Chunkwright cuts it into chunks, checks each answer and gives it back whole.</source>
      <translation>翻译书籍、校对论文或为报告生成摘要。Chunkwright 会将文档切成分块，检查每个回答，再完整交还。</translation>
    </message>
  </context>
</TS>
