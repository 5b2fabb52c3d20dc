<?xml version="1.0" encoding="utf-8"?>
<TS version="2.1" language="en">
  <context>
    <name>Tr</name>
    <message numerus="yes">
      <source>%1 and %Ln other file(s)</source>
      <translation>
        <numerusform>%1 and %Ln other file</numerusform>
        <numerusform>%1 and %Ln other files</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 has taken a batch of %Ln request(s), and answers within a day. You can quit, and resume later.</source>
      <translation>
        <numerusform>%1 has taken a batch of %Ln request, and answers within a day. You can quit, and resume later.</numerusform>
        <numerusform>%1 has taken a batch of %Ln requests, and answers within a day. You can quit, and resume later.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 is working on a batch of %Ln request(s); resume to collect the answers.</source>
      <translation>
        <numerusform>%1 is working on a batch of %Ln request; resume to collect the answers.</numerusform>
        <numerusform>%1 is working on a batch of %Ln requests; resume to collect the answers.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 of %Ln model-written question(s) had a quote that is in the text.</source>
      <translation>
        <numerusform>%1 of %Ln model-written question had a quote that is in the text.</numerusform>
        <numerusform>%1 of %Ln model-written questions had a quote that is in the text.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln cell(s) reviewed</source>
      <translation>
        <numerusform>%Ln cell reviewed</numerusform>
        <numerusform>%Ln cells reviewed</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln changed row(s) found no place in this result: %1</source>
      <translation>
        <numerusform>%Ln changed row found no place in this result: %1</numerusform>
        <numerusform>%Ln changed rows found no place in this result: %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s) in %1</source>
      <translation>
        <numerusform>%Ln chunk in %1</numerusform>
        <numerusform>%Ln chunks in %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln combination(s) left out. %1</source>
      <translation>
        <numerusform>%Ln combination left out. %1</numerusform>
        <numerusform>%Ln combinations left out. %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln conflict(s)</source>
      <translation>
        <numerusform>%Ln conflict</numerusform>
        <numerusform>%Ln conflicts</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln earlier edit(s) found no place in “%1”; each stays in the session in which it was made.</source>
      <translation>
        <numerusform>%Ln earlier edit found no place in “%1”; each stays in the session in which it was made.</numerusform>
        <numerusform>%Ln earlier edits found no place in “%1”; each stays in the session in which it was made.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln failed</source>
      <translation>
        <numerusform>%Ln failed</numerusform>
        <numerusform>%Ln failed</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln gap(s)</source>
      <translation>
        <numerusform>%Ln gap</numerusform>
        <numerusform>%Ln gaps</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln had been changed here too; look for the flags.</source>
      <translation>
        <numerusform>%Ln had been changed here too; look for the flags.</numerusform>
        <numerusform>%Ln had been changed here too; look for the flags.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln inferred value(s)</source>
      <translation>
        <numerusform>%Ln inferred value</numerusform>
        <numerusform>%Ln inferred values</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln paragraph(s) paired.</source>
      <translation>
        <numerusform>%Ln paragraph paired.</numerusform>
        <numerusform>%Ln paragraphs paired.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln passage(s) did not fit, or stood at a slant. The rest is after the last page. See these pages: %1.</source>
      <translation>
        <numerusform>%Ln passage did not fit, or stood at a slant. The rest is after the last page. See these pages: %1.</numerusform>
        <numerusform>%Ln passages did not fit, or stood at a slant. The rest is after the last page. See these pages: %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln piece(s) of code, ids or protected text stay as they are, such as %1.</source>
      <translation>
        <numerusform>%Ln piece of code, ids or protected text stay as they are, such as %1.</numerusform>
        <numerusform>%Ln pieces of code, ids or protected text stay as they are, such as %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s) for other files left aside.</source>
      <translation>
        <numerusform>%Ln question for other files left aside.</numerusform>
        <numerusform>%Ln questions for other files left aside.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s) left aside whose quote is not in the text, such as “%1”.</source>
      <translation>
        <numerusform>%Ln question left aside whose quote is not in the text, such as “%1”.</numerusform>
        <numerusform>%Ln questions left aside whose quote is not in the text, such as “%1”.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s) written by a model.</source>
      <translation>
        <numerusform>%Ln question written by a model.</numerusform>
        <numerusform>%Ln questions written by a model.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln repeat(s)</source>
      <comment>requests that were sent again</comment>
      <translation>
        <numerusform>%Ln repeat</numerusform>
        <numerusform>%Ln repeats</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s) in the last minute</source>
      <translation>
        <numerusform>%Ln request in the last minute</numerusform>
        <numerusform>%Ln requests in the last minute</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln reused</source>
      <translation>
        <numerusform>%Ln reused</numerusform>
        <numerusform>%Ln reused</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln row(s)</source>
      <translation>
        <numerusform>%Ln row</numerusform>
        <numerusform>%Ln rows</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln sentence(s) compared</source>
      <translation>
        <numerusform>%Ln sentence compared</numerusform>
        <numerusform>%Ln sentences compared</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln statement(s) checked</source>
      <translation>
        <numerusform>%Ln statement checked</numerusform>
        <numerusform>%Ln statements checked</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln step(s) failed; resume to try again, with another model if need be.</source>
      <translation>
        <numerusform>%Ln step failed; resume to try again, with another model if need be.</numerusform>
        <numerusform>%Ln steps failed; resume to try again, with another model if need be.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln term(s) of the glossary matched nowhere: %1</source>
      <translation>
        <numerusform>%Ln term of the glossary matched nowhere: %1</numerusform>
        <numerusform>%Ln terms of the glossary matched nowhere: %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln text(s) too long for “%1” got the mean of the vectors of their parts.</source>
      <translation>
        <numerusform>%Ln text too long for “%1” got the mean of the vectors of their parts.</numerusform>
        <numerusform>%Ln texts too long for “%1” got the mean of the vectors of their parts.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln unit(s) taken from the reviewer.</source>
      <translation>
        <numerusform>%Ln unit taken from the reviewer.</numerusform>
        <numerusform>%Ln units taken from the reviewer.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln unverified value(s)</source>
      <translation>
        <numerusform>%Ln unverified value</numerusform>
        <numerusform>%Ln unverified values</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln value(s) checked</source>
      <translation>
        <numerusform>%Ln value checked</numerusform>
        <numerusform>%Ln values checked</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln webhook event(s) could not be delivered; check monitoring.webhooks.</source>
      <translation>
        <numerusform>%Ln webhook event could not be delivered; check monitoring.webhooks.</numerusform>
        <numerusform>%Ln webhook events could not be delivered; check monitoring.webhooks.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Finishing %Ln request(s).</source>
      <translation>
        <numerusform>Finishing %Ln request.</numerusform>
        <numerusform>Finishing %Ln requests.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Left out of “%1”: %Ln character(s), from “%2” to “…%3”.</source>
      <translation>
        <numerusform>Left out of “%1”: %Ln character, from “%2” to “…%3”.</numerusform>
        <numerusform>Left out of “%1”: %Ln characters, from “%2” to “…%3”.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Outline generation failed after %Ln attempt(s); make the request more specific, or raise long_answer.outline_retries or long_answer.outline_tokens.</source>
      <translation>
        <numerusform>Outline generation failed after %Ln attempt; make the request more specific, or raise long_answer.outline_retries or long_answer.outline_tokens.</numerusform>
        <numerusform>Outline generation failed after %Ln attempts; make the request more specific, or raise long_answer.outline_retries or long_answer.outline_tokens.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Passed over %Ln file(s) of a kind that cannot be read: %1</source>
      <translation>
        <numerusform>Passed over %Ln file of a kind that cannot be read: %1</numerusform>
        <numerusform>Passed over %Ln files of a kind that cannot be read: %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Some formatting did not come back in %Ln block(s), starting with “%1”.</source>
      <translation>
        <numerusform>Some formatting did not come back in %Ln block, starting with “%1”.</numerusform>
        <numerusform>Some formatting did not come back in %Ln blocks, starting with “%1”.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The answer has %Ln line(s), where its source has %1.</source>
      <translation>
        <numerusform>The answer has %Ln line, where its source has %1.</numerusform>
        <numerusform>The answer has %Ln lines, where its source has %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The answer has %Ln record(s), where the table has %1 for this text.</source>
      <translation>
        <numerusform>The answer has %Ln record, where the table has %1 for this text.</numerusform>
        <numerusform>The answer has %Ln records, where the table has %1 for this text.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The answer is missing for %Ln more chunk(s).</source>
      <translation>
        <numerusform>The answer is missing for %Ln more chunk.</numerusform>
        <numerusform>The answer is missing for %Ln more chunks.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The exported report lists %Ln more.</source>
      <translation>
        <numerusform>The exported report lists %Ln more.</numerusform>
        <numerusform>The exported report lists %Ln more.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The model planned %Ln section(s), of which long_answer.max_chunks keeps %1.</source>
      <translation>
        <numerusform>The model planned %Ln section, of which long_answer.max_chunks keeps %1.</numerusform>
        <numerusform>The model planned %Ln sections, of which long_answer.max_chunks keeps %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The result has gaps, as %Ln file(s) could not be read in full; mend or leave out what was not read, and run again.</source>
      <translation>
        <numerusform>The result has gaps, as %Ln file could not be read in full; mend or leave out what was not read, and run again.</numerusform>
        <numerusform>The result has gaps, as %Ln files could not be read in full; mend or leave out what was not read, and run again.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The worker “%1” serves “%2” at %3, %Ln request(s) at once.</source>
      <translation>
        <numerusform>The worker “%1” serves “%2” at %3, %Ln request at once.</numerusform>
        <numerusform>The worker “%1” serves “%2” at %3, %Ln requests at once.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>This subtitle has %Ln character(s) for %1 s, which is too fast to read.</source>
      <translation>
        <numerusform>This subtitle has %Ln character for %1 s, which is too fast to read.</numerusform>
        <numerusform>This subtitle has %Ln characters for %1 s, which is too fast to read.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>waiting for a batch of %Ln request(s)</source>
      <translation>
        <numerusform>waiting for a batch of %Ln request</numerusform>
        <numerusform>waiting for a batch of %Ln requests</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChangeBar</name>
    <message numerus="yes">
      <source>%Ln open change(s)</source>
      <translation>
        <numerusform>%Ln open change</numerusform>
        <numerusform>%Ln open changes</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChunkSummary</name>
    <message numerus="yes">
      <source>%Ln chunk(s)</source>
      <translation>
        <numerusform>%Ln chunk</numerusform>
        <numerusform>%Ln chunks</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ComparisonHeader</name>
    <message numerus="yes">
      <source>%Ln chunk(s)</source>
      <translation>
        <numerusform>%Ln chunk</numerusform>
        <numerusform>%Ln chunks</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ConnectionDialog</name>
    <message numerus="yes">
      <source>The server lists %Ln model(s).</source>
      <translation>
        <numerusform>The server lists %Ln model.</numerusform>
        <numerusform>The server lists %Ln models.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Exports</name>
    <message numerus="yes">
      <source>%Ln file(s) could not be read in full. The export will say what is missing.</source>
      <translation>
        <numerusform>%Ln file could not be read in full. The export will say what is missing.</numerusform>
        <numerusform>%Ln files could not be read in full. The export will say what is missing.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The answer is missing for %Ln chunk(s). Each gap will be marked in the file.</source>
      <translation>
        <numerusform>The answer is missing for %Ln chunk. Each gap will be marked in the file.</numerusform>
        <numerusform>The answer is missing for %Ln chunks. Each gap will be marked in the file.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::GlossarySheet</name>
    <message numerus="yes">
      <source>Added %Ln term(s).</source>
      <translation>
        <numerusform>Added %Ln term.</numerusform>
        <numerusform>Added %Ln terms.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The model has proposed %Ln new term(s). Look them over before you apply them.</source>
      <translation>
        <numerusform>The model has proposed %Ln new term. Look them over before you apply them.</numerusform>
        <numerusform>The model has proposed %Ln new terms. Look them over before you apply them.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The model has read %1 of %Ln chunk(s)…</source>
      <translation>
        <numerusform>The model has read %1 of %Ln chunk…</numerusform>
        <numerusform>The model has read %1 of %Ln chunks…</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Your own entry was kept for %Ln more.</source>
      <translation>
        <numerusform>Your own entry was kept for %Ln more.</numerusform>
        <numerusform>Your own entry was kept for %Ln more.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Intake</name>
    <message numerus="yes">
      <source>%Ln file(s) could not be read.</source>
      <translation>
        <numerusform>%Ln file could not be read.</numerusform>
        <numerusform>%Ln files could not be read.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::LabView</name>
    <message numerus="yes">
      <source>%Ln missed</source>
      <translation>
        <numerusform>%Ln missed</numerusform>
        <numerusform>%Ln missed</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s)</source>
      <translation>
        <numerusform>%Ln question</numerusform>
        <numerusform>%Ln questions</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Remove %Ln question(s)?</source>
      <translation>
        <numerusform>Remove %Ln question?</numerusform>
        <numerusform>Remove %Ln questions?</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::MainWindow</name>
    <message numerus="yes">
      <source>%1: %2 of %Ln chunk(s) answered.</source>
      <translation>
        <numerusform>%1: %2 of %Ln chunk answered.</numerusform>
        <numerusform>%1: %2 of %Ln chunks answered.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::MemorySheet</name>
    <message numerus="yes">
      <source>%Ln translation(s) into %1.</source>
      <translation>
        <numerusform>%Ln translation into %1.</numerusform>
        <numerusform>%Ln translations into %1.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionShelf</name>
    <message numerus="yes">
      <source>%Ln question(s) added.</source>
      <translation>
        <numerusform>%Ln question added.</numerusform>
        <numerusform>%Ln questions added.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionsSheet</name>
    <message numerus="yes">
      <source>%Ln request(s) · %1</source>
      <translation>
        <numerusform>%Ln request · %1</numerusform>
        <numerusform>%Ln requests · %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln written…</source>
      <translation>
        <numerusform>%Ln written…</numerusform>
        <numerusform>%Ln written…</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ReadingSheet</name>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation>
        <numerusform>%Ln page</numerusform>
        <numerusform>%Ln pages</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RecordsView</name>
    <message numerus="yes">
      <source>%Ln chunk(s) will be sent, for this field alone. Other cells that you have confirmed or changed stay.</source>
      <translation>
        <numerusform>%Ln chunk will be sent, for this field alone. Other cells that you have confirmed or changed stay.</numerusform>
        <numerusform>%Ln chunks will be sent, for this field alone. Other cells that you have confirmed or changed stay.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ReplaceBar</name>
    <message numerus="yes">
      <source>Found %Ln time(s) in this document</source>
      <translation>
        <numerusform>Found %Ln time in this document</numerusform>
        <numerusform>Found %Ln times in this document</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Replaced in %Ln unit(s)</source>
      <translation>
        <numerusform>Replaced in %Ln unit</numerusform>
        <numerusform>Replaced in %Ln units</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ResultView</name>
    <message numerus="yes">
      <source>%1 of %Ln chunk(s) answered.</source>
      <translation>
        <numerusform>%1 of %Ln chunk answered.</numerusform>
        <numerusform>%1 of %Ln chunks answered.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 of %Ln section(s) written.</source>
      <translation>
        <numerusform>%1 of %Ln section written.</numerusform>
        <numerusform>%1 of %Ln sections written.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s), all answered.</source>
      <translation>
        <numerusform>%Ln chunk, all answered.</numerusform>
        <numerusform>%Ln chunks, all answered.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln file(s) not read in full.</source>
      <translation>
        <numerusform>%Ln file not read in full.</numerusform>
        <numerusform>%Ln files not read in full.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RunView</name>
    <message numerus="yes">
      <source>%Ln request(s)</source>
      <translation>
        <numerusform>%Ln request</numerusform>
        <numerusform>%Ln requests</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SettingsPanel</name>
    <message numerus="yes">
      <source>%Ln at once</source>
      <translation>
        <numerusform>%Ln at once</numerusform>
        <numerusform>%Ln at once</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln webhook(s)</source>
      <translation>
        <numerusform>%Ln webhook</numerusform>
        <numerusform>%Ln webhooks</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Sidebar</name>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation>
        <numerusform>%Ln page</numerusform>
        <numerusform>%Ln pages</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::StatusLine</name>
    <message numerus="yes">
      <source>A batch of %Ln request(s) is at the provider</source>
      <translation>
        <numerusform>A batch of %Ln request is at the provider</numerusform>
        <numerusform>A batch of %Ln requests is at the provider</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::StoreKeeper</name>
    <message numerus="yes">
      <source>Your last run, “%1”, ended at %2 of %Ln chunk(s).</source>
      <translation>
        <numerusform>Your last run, “%1”, ended at %2 of %Ln chunk.</numerusform>
        <numerusform>Your last run, “%1”, ended at %2 of %Ln chunks.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TaskBar</name>
    <message numerus="yes">
      <source>%Ln chunk(s) · %1 tokens</source>
      <translation>
        <numerusform>%Ln chunk · %1 tokens</numerusform>
        <numerusform>%Ln chunks · %1 tokens</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>An estimate: %Ln request(s), with %1 tokens in and %2 out. Answers for %3 tokens of the text are stored already.</source>
      <translation>
        <numerusform>An estimate: %Ln request, with %1 tokens in and %2 out. Answers for %3 tokens of the text are stored already.</numerusform>
        <numerusform>An estimate: %Ln requests, with %1 tokens in and %2 out. Answers for %3 tokens of the text are stored already.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>about %Ln request(s)</source>
      <translation>
        <numerusform>about %Ln request</numerusform>
        <numerusform>about %Ln requests</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TaskDetails</name>
    <message numerus="yes">
      <source>%Ln field(s)…</source>
      <translation>
        <numerusform>%Ln field…</numerusform>
        <numerusform>%Ln fields…</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln term(s)…</source>
      <translation>
        <numerusform>%Ln term…</numerusform>
        <numerusform>%Ln terms…</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln word(s)</source>
      <translation>
        <numerusform>%Ln word</numerusform>
        <numerusform>%Ln words</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Timeline</name>
    <message numerus="yes">
      <source>%Ln request(s), up to %1 at once</source>
      <translation>
        <numerusform>%Ln request, up to %1 at once</numerusform>
        <numerusform>%Ln requests, up to %1 at once</numerusform>
      </translation>
    </message>
  </context>
</TS>
