<?xml version="1.0" encoding="utf-8"?>
<!-- Model-translated. -->
<TS version="2.1" language="de">
  <context>
    <name>RenderedView</name>
    <message>
      <source>Earlier questions</source>
      <translation>Frühere Fragen</translation>
    </message>
  </context>
  <context>
    <name>Tr</name>
    <message>
      <source> FILE</source>
      <translation> DATEI</translation>
    </message>
    <message>
      <source> FILE...</source>
      <translation> DATEI...</translation>
    </message>
    <message>
      <source> ID|--last</source>
      <translation> ID|--last</translation>
    </message>
    <message>
      <source> ID|--last FILE</source>
      <translation> ID|--last DATEI</translation>
    </message>
    <message>
      <source> ID|--last QUESTION</source>
      <translation> ID|--last FRAGE</translation>
    </message>
    <message>
      <source> REQUEST [FILE...]</source>
      <translation> AUFTRAG [DATEI...]</translation>
    </message>
    <message>
      <source> SOURCE RESULT</source>
      <translation> QUELLE ERGEBNIS</translation>
    </message>
    <message>
      <source> [FILE]</source>
      <translation> [DATEI]</translation>
    </message>
    <message>
      <source> [MODEL]</source>
      <translation> [MODELL]</translation>
    </message>
    <message>
      <source>$%1</source>
      <comment>US dollars</comment>
      <translation>%1 $</translation>
    </message>
    <message>
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <source>%1 It is read from CHUNKWRIGHT_DOCUMENT_PASSWORD.</source>
      <translation>%1 Das Passwort wird aus CHUNKWRIGHT_DOCUMENT_PASSWORD gelesen.</translation>
    </message>
    <message>
      <source>%1 It is read from CHUNKWRIGHT_PASSPHRASE.</source>
      <translation>%1 Die Passphrase wird aus CHUNKWRIGHT_PASSPHRASE gelesen.</translation>
    </message>
    <message>
      <source>%1 The estimate assumes that no stored answer is reused.</source>
      <translation>%1 Die Schätzung nimmt an, dass keine gespeicherte Antwort wiederverwendet wird.</translation>
    </message>
    <message>
      <source>%1 The run waits for it.</source>
      <translation>%1 Der Lauf wartet darauf.</translation>
    </message>
    <message>
      <source>%1 [Missing: %2]</source>
      <translation>%1 [Fehlt: %2]</translation>
    </message>
    <message>
      <source>%1 and %2 go together; set both or neither.</source>
      <translation>%1 und %2 gehören zusammen; setzen Sie beide oder keines.</translation>
    </message>
    <message numerus="yes">
      <source>%1 and %Ln other file(s)</source>
      <translation>
        <numerusform>%1 und %Ln weitere Datei</numerusform>
        <numerusform>%1 und %Ln weitere Dateien</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 answered by %2 in %3</source>
      <translation>%1 von %2 in %3 beantwortet</translation>
    </message>
    <message>
      <source>%1 answered in %2</source>
      <translation>%1: Antwort nach %2</translation>
    </message>
    <message>
      <source>%1 answered in a batch</source>
      <translation>%1 im Batch beantwortet</translation>
    </message>
    <message>
      <source>%1 applies only to a rewrite, such as a translation; leave it out, or choose another task.</source>
      <translation>%1 gilt nur für eine Neufassung, etwa eine Übersetzung; lassen Sie es weg oder wählen Sie eine andere Aufgabe.</translation>
    </message>
    <message>
      <source>%1 applies only to a summary or a question; leave it out, or choose another task.</source>
      <translation>%1 gilt nur für eine Zusammenfassung oder eine Frage; lassen Sie es weg oder wählen Sie eine andere Aufgabe.</translation>
    </message>
    <message>
      <source>%1 applies only to the preset “ask”; leave it out, or choose that task.</source>
      <translation>%1 gilt nur für die Vorlage „ask“; lassen Sie es weg oder wählen Sie diese Aufgabe.</translation>
    </message>
    <message>
      <source>%1 applies only to the preset “extract”; leave it out, or choose that task.</source>
      <translation>%1 gilt nur für die Voreinstellung „extract“; lassen Sie es weg oder wählen Sie diese Aufgabe.</translation>
    </message>
    <message>
      <source>%1 asked for again</source>
      <translation>%1 erneut angefragt</translation>
    </message>
    <message>
      <source>%1 cannot be “%2”; use %3.</source>
      <translation>%1 kann nicht „%2“ sein; erlaubt ist %3.</translation>
    </message>
    <message>
      <source>%1 cannot change within a session; start a new run, which reuses the answers that still apply.</source>
      <translation>%1 lässt sich innerhalb einer Sitzung nicht ändern; starten Sie einen neuen Lauf, der die noch gültigen Antworten wiederverwendet.</translation>
    </message>
    <message>
      <source>%1 does not offer that model or path (%2); check model.name and model.base_url.</source>
      <translation>%1 bietet dieses Modell oder diesen Pfad nicht an (%2); prüfen Sie model.name und model.base_url.</translation>
    </message>
    <message>
      <source>%1 does not take that model or one of its parameters (%2); check model.name and the other model settings.</source>
      <translation>%1 akzeptiert dieses Modell oder einen seiner Parameter nicht (%2); prüfen Sie model.name und die übrigen Modelleinstellungen.</translation>
    </message>
    <message>
      <source>%1 does not take the schema for the answer (%2); turn off model.send_schema.</source>
      <translation>%1 nimmt das Schema für die Antwort nicht an (%2); schalten Sie model.send_schema aus.</translation>
    </message>
    <message>
      <source>%1 done</source>
      <translation>%1 fertig</translation>
    </message>
    <message>
      <source>%1 failed: %2</source>
      <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
      <source>%1 h %2 min</source>
      <translation>%1 h %2 min</translation>
    </message>
    <message>
      <source>%1 had a fault of its own (%2); try again later.</source>
      <translation>Bei %1 ist ein interner Fehler aufgetreten (%2); versuchen Sie es später erneut.</translation>
    </message>
    <message numerus="yes">
      <source>%1 has taken a batch of %Ln request(s), and answers within a day. You can quit, and resume later.</source>
      <translation>
        <numerusform>%1 hat einen Batch mit %Ln Anfrage angenommen und antwortet binnen eines Tages. Sie können beenden und später fortsetzen.</numerusform>
        <numerusform>%1 hat einen Batch mit %Ln Anfragen angenommen und antwortet binnen eines Tages. Sie können beenden und später fortsetzen.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 holds a user name or password; take it out of the address.</source>
      <translation>%1 enthält einen Benutzernamen oder ein Passwort; entfernen Sie diese Angaben aus der Adresse.</translation>
    </message>
    <message>
      <source>%1 holds a user name, password or token; give them in CHUNKWRIGHT_QUEUE_USER and CHUNKWRIGHT_QUEUE_PASSWORD, or in CHUNKWRIGHT_QUEUE_TOKEN.</source>
      <translation>%1 enthält einen Benutzernamen, ein Passwort oder ein Token; geben Sie diese in CHUNKWRIGHT_QUEUE_USER und CHUNKWRIGHT_QUEUE_PASSWORD oder in CHUNKWRIGHT_QUEUE_TOKEN an.</translation>
    </message>
    <message>
      <source>%1 is %2, which does not fit %3</source>
      <translation>%1 ist %2, was nicht zu %3 passt</translation>
    </message>
    <message>
      <source>%1 is asked for again: %2</source>
      <translation>%1 wird erneut angefragt: %2</translation>
    </message>
    <message>
      <source>%1 is continued: %2</source>
      <translation>%1 wird weitergeschrieben: %2</translation>
    </message>
    <message>
      <source>%1 is missing</source>
      <translation>%1 fehlt</translation>
    </message>
    <message>
      <source>%1 is not valid JSON: %2; correct it.</source>
      <translation>%1 ist kein gültiges JSON: %2; korrigieren Sie es.</translation>
    </message>
    <message>
      <source>%1 is split in two: %2</source>
      <translation>%1 wird zweigeteilt: %2</translation>
    </message>
    <message>
      <source>%1 is tried again in %2: %3</source>
      <translation>%1 wird in %2 erneut versucht: %3</translation>
    </message>
    <message numerus="yes">
      <source>%1 is working on a batch of %Ln request(s); resume to collect the answers.</source>
      <translation>
        <numerusform>%1 arbeitet an einem Batch mit %Ln Anfrage; setzen Sie fort, um die Antworten abzuholen.</numerusform>
        <numerusform>%1 arbeitet an einem Batch mit %Ln Anfragen; setzen Sie fort, um die Antworten abzuholen.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 left</source>
      <translation>noch %1</translation>
    </message>
    <message>
      <source>%1 min</source>
      <translation>%1 min</translation>
    </message>
    <message>
      <source>%1 min %2 s</source>
      <translation>%1 min %2 s</translation>
    </message>
    <message>
      <source>%1 ms</source>
      <translation>%1 ms</translation>
    </message>
    <message>
      <source>%1 needs a look: %2</source>
      <translation>%1 ist zu prüfen: %2</translation>
    </message>
    <message>
      <source>%1 needs an API key; enter one in the window or set %2.</source>
      <translation>%1 benötigt einen API-Schlüssel; geben Sie einen im Fenster ein oder setzen Sie %2.</translation>
    </message>
    <message>
      <source>%1 no longer lists “%2”; choose another model.</source>
      <translation>%1 führt „%2“ nicht mehr; wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <source>%1 of %2 chunks are answered. To go on: chunkwright-cli resume %3</source>
      <translation>%1 von %2 Chunks beantwortet. Zum Fortsetzen: chunkwright-cli resume %3</translation>
    </message>
    <message>
      <source>%1 of %2 requests a minute</source>
      <translation>%1 von %2 Anfragen pro Minute</translation>
    </message>
    <message numerus="yes">
      <source>%1 of %Ln model-written question(s) had a quote that is in the text.</source>
      <translation>
        <numerusform>Bei %1 von %Ln vom Modell verfassten Frage steht das Zitat im Text.</numerusform>
        <numerusform>Bei %1 von %Ln vom Modell verfassten Fragen steht das Zitat im Text.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 of about %2</source>
      <translation>%1 von ca. %2</translation>
    </message>
    <message>
      <source>%1 of “%2”</source>
      <translation>%1 von „%2“</translation>
    </message>
    <message>
      <source>%1 redirects to another address (%2), where a key must not follow; set model.base_url to the final one.</source>
      <translation>%1 leitet an eine andere Adresse weiter (%2), an die kein Schlüssel gehen darf; setzen Sie model.base_url auf die endgültige Adresse.</translation>
    </message>
    <message>
      <source>%1 refused the API key (%2); correct it in the window or in %3.</source>
      <translation>%1 hat den API-Schlüssel abgelehnt (%2); korrigieren Sie ihn im Fenster oder in %3.</translation>
    </message>
    <message>
      <source>%1 rejected the request (%2); check the model’s settings, or try another model.</source>
      <translation>%1 hat die Anfrage abgelehnt (%2); prüfen Sie die Modelleinstellungen, oder versuchen Sie ein anderes Modell.</translation>
    </message>
    <message>
      <source>%1 reused a stored answer</source>
      <translation>%1: gespeicherte Antwort wiederverwendet</translation>
    </message>
    <message>
      <source>%1 s</source>
      <translation>%1 s</translation>
    </message>
    <message>
      <source>%1 to look at</source>
      <translation>%1 zu prüfen</translation>
    </message>
    <message>
      <source>%1 wants an API key (%2); enter one in the window or set %3.</source>
      <translation>%1 verlangt einen API-Schlüssel (%2); geben Sie einen im Fenster ein oder setzen Sie %3.</translation>
    </message>
    <message>
      <source>%1 wants the id of one of the key’s workspaces (%2); set model.workspace.</source>
      <translation>%1 verlangt die ID eines Workspace des Schlüssels (%2); setzen Sie model.workspace.</translation>
    </message>
    <message>
      <source>%1%</source>
      <translation>%1 %</translation>
    </message>
    <message>
      <source>%1, %2</source>
      <comment>a file, and a place in it</comment>
      <translation>%1, %2</translation>
    </message>
    <message>
      <source>%1, of which %2 from the cache</source>
      <translation>%1, davon %2 aus dem Cache</translation>
    </message>
    <message>
      <source>%1, of which %2 reasoning</source>
      <translation>%1, davon %2 Reasoning</translation>
    </message>
    <message>
      <source>%1, without quotation marks</source>
      <translation>%1, ohne Anführungszeichen</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1: %2</translation>
    </message>
    <message>
      <source>%1: “%2”</source>
      <translation>%1: „%2“</translation>
    </message>
    <message>
      <source>%1M</source>
      <comment>millions</comment>
      <translation>%1 Mio.</translation>
    </message>
    <message>
      <source>%1k</source>
      <comment>thousands</comment>
      <translation>%1k</translation>
    </message>
    <message numerus="yes">
      <source>%Ln cell(s) reviewed</source>
      <translation>
        <numerusform>%Ln Zelle geprüft</numerusform>
        <numerusform>%Ln Zellen geprüft</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln changed row(s) found no place in this result: %1</source>
      <translation>
        <numerusform>%Ln geänderte Zeile fand keinen Platz in diesem Ergebnis: %1</numerusform>
        <numerusform>%Ln geänderte Zeilen fanden keinen Platz in diesem Ergebnis: %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s) in %1</source>
      <translation>
        <numerusform>%Ln Chunk in %1</numerusform>
        <numerusform>%Ln Chunks in %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln combination(s) left out. %1</source>
      <translation>
        <numerusform>%Ln Kombination ausgelassen. %1</numerusform>
        <numerusform>%Ln Kombinationen ausgelassen. %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln conflict(s)</source>
      <translation>
        <numerusform>%Ln Widerspruch</numerusform>
        <numerusform>%Ln Widersprüche</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln earlier edit(s) found no place in “%1”; each stays in the session in which it was made.</source>
      <translation>
        <numerusform>%Ln frühere Änderung hat in „%1“ keinen Platz gefunden; sie bleibt in der Sitzung, in der sie gemacht wurde.</numerusform>
        <numerusform>%Ln frühere Änderungen haben in „%1“ keinen Platz gefunden; jede bleibt in der Sitzung, in der sie gemacht wurde.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln failed</source>
      <translation>
        <numerusform>%Ln fehlgeschlagen</numerusform>
        <numerusform>%Ln fehlgeschlagen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln gap(s)</source>
      <translation>
        <numerusform>%Ln Lücke</numerusform>
        <numerusform>%Ln Lücken</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln had been changed here too; look for the flags.</source>
      <translation>
        <numerusform>%Ln war auch hier geändert worden; achten Sie auf die Markierungen.</numerusform>
        <numerusform>%Ln waren auch hier geändert worden; achten Sie auf die Markierungen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln inferred value(s)</source>
      <translation>
        <numerusform>%Ln erschlossener Wert</numerusform>
        <numerusform>%Ln erschlossene Werte</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln paragraph(s) paired.</source>
      <translation>
        <numerusform>%Ln Absatz zugeordnet.</numerusform>
        <numerusform>%Ln Absätze zugeordnet.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln passage(s) did not fit, or stood at a slant. The rest is after the last page. See these pages: %1.</source>
      <translation>
        <numerusform>%Ln Passage passte nicht oder stand schräg. Der Rest steht nach der letzten Seite. Siehe diese Seiten: %1.</numerusform>
        <numerusform>%Ln Passagen passten nicht oder standen schräg. Der Rest steht nach der letzten Seite. Siehe diese Seiten: %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln piece(s) of code, ids or protected text stay as they are, such as %1.</source>
      <translation>
        <numerusform>%Ln Stück Code, Kennung oder geschützter Text bleibt unverändert: %1.</numerusform>
        <numerusform>%Ln Stücke Code, Kennungen oder geschützter Text bleiben unverändert, etwa %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s) for other files left aside.</source>
      <translation>
        <numerusform>%Ln Frage zu anderen Dateien ausgelassen.</numerusform>
        <numerusform>%Ln Fragen zu anderen Dateien ausgelassen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s) left aside whose quote is not in the text, such as “%1”.</source>
      <translation>
        <numerusform>%Ln Frage ausgelassen, deren Zitat nicht im Text steht: „%1“.</numerusform>
        <numerusform>%Ln Fragen ausgelassen, deren Zitat nicht im Text steht, etwa „%1“.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s) written by a model.</source>
      <translation>
        <numerusform>%Ln Frage von einem Modell verfasst.</numerusform>
        <numerusform>%Ln Fragen von einem Modell verfasst.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln repeat(s)</source>
      <comment>requests that were sent again</comment>
      <translation>
        <numerusform>%Ln Wiederholung</numerusform>
        <numerusform>%Ln Wiederholungen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s) in the last minute</source>
      <translation>
        <numerusform>%Ln Anfrage in der letzten Minute</numerusform>
        <numerusform>%Ln Anfragen in der letzten Minute</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln reused</source>
      <translation>
        <numerusform>%Ln wiederverwendet</numerusform>
        <numerusform>%Ln wiederverwendet</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln row(s)</source>
      <translation>
        <numerusform>%Ln Zeile</numerusform>
        <numerusform>%Ln Zeilen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln sentence(s) compared</source>
      <translation>
        <numerusform>%Ln Satz verglichen</numerusform>
        <numerusform>%Ln Sätze verglichen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln statement(s) checked</source>
      <translation>
        <numerusform>%Ln Aussage geprüft</numerusform>
        <numerusform>%Ln Aussagen geprüft</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln step(s) failed; resume to try again, with another model if need be.</source>
      <translation>
        <numerusform>%Ln Schritt ist fehlgeschlagen; setzen Sie den Lauf für einen neuen Versuch fort, notfalls mit einem anderen Modell.</numerusform>
        <numerusform>%Ln Schritte sind fehlgeschlagen; setzen Sie den Lauf für einen neuen Versuch fort, notfalls mit einem anderen Modell.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln term(s) of the glossary matched nowhere: %1</source>
      <translation>
        <numerusform>%Ln Begriff des Glossars kommt nirgends vor: %1</numerusform>
        <numerusform>%Ln Begriffe des Glossars kommen nirgends vor: %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln text(s) too long for “%1” got the mean of the vectors of their parts.</source>
      <translation>
        <numerusform>%Ln für „%1“ zu langer Text erhielt das Mittel der Vektoren seiner Teile.</numerusform>
        <numerusform>%Ln für „%1“ zu lange Texte erhielten das Mittel der Vektoren ihrer Teile.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln unit(s) taken from the reviewer.</source>
      <translation>
        <numerusform>%Ln Einheit aus der Durchsicht übernommen.</numerusform>
        <numerusform>%Ln Einheiten aus der Durchsicht übernommen.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln unverified value(s)</source>
      <translation>
        <numerusform>%Ln unbelegter Wert</numerusform>
        <numerusform>%Ln unbelegte Werte</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln value(s) checked</source>
      <translation>
        <numerusform>%Ln Wert geprüft</numerusform>
        <numerusform>%Ln Werte geprüft</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln webhook event(s) could not be delivered; check monitoring.webhooks.</source>
      <translation>
        <numerusform>%Ln Webhook-Ereignis konnte nicht zugestellt werden; prüfen Sie monitoring.webhooks.</numerusform>
        <numerusform>%Ln Webhook-Ereignisse konnten nicht zugestellt werden; prüfen Sie monitoring.webhooks.</numerusform>
      </translation>
    </message>
    <message>
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>, </translation>
    </message>
    <message>
      <source>--bilingual, --track-changes, --review-table and --reflow each lay out the result; give only one.</source>
      <translation>--bilingual, --track-changes, --review-table und --reflow legen jeweils das Layout des Ergebnisses fest; geben Sie nur eines an.</translation>
    </message>
    <message>
      <source>--count needs a number from 1 to 65535.</source>
      <translation>--count braucht eine Zahl von 1 bis 65535.</translation>
    </message>
    <message>
      <source>--fields and --schema both say what to extract; give only one.</source>
      <translation>--fields und --schema geben beide an, was extrahiert wird; verwenden Sie nur eines.</translation>
    </message>
    <message>
      <source>--port needs a number up to 65535; 0 takes any that is free.</source>
      <translation>--port erfordert eine Zahl bis 65535; 0 wählt einen freien Port.</translation>
    </message>
    <message>
      <source>--priority names “%1”, which does not exist; check the name.</source>
      <translation>--priority nennt „%1“, das nicht existiert; prüfen Sie den Namen.</translation>
    </message>
    <message>
      <source>--priority names “%1”, which is not among the documents; check the name.</source>
      <translation>--priority nennt „%1“, das nicht zu den Dokumenten gehört; prüfen Sie den Namen.</translation>
    </message>
    <message>
      <source>--stats prints no chunks to add --vectors to; give only one.</source>
      <translation>--stats gibt keine Chunks aus, zu denen --vectors käme; geben Sie nur eines an.</translation>
    </message>
    <message>
      <source>--track-changes writes a DOCX or ODT source back in its own format; name such a source, and a file or folder with -o.</source>
      <translation>--track-changes schreibt eine DOCX- oder ODT-Quelle in ihr eigenes Format zurück; nennen Sie eine solche Quelle und mit -o eine Datei oder einen Ordner.</translation>
    </message>
    <message>
      <source>10 minutes; 4 hours for a local server</source>
      <translation>10 Minuten; 4 Stunden für einen lokalen Server</translation>
    </message>
    <message>
      <source>2,000 for a rewrite, else 8,000</source>
      <translation>2.000 für eine Neufassung, sonst 8.000</translation>
    </message>
    <message>
      <source>5; 1 for Ollama</source>
      <translation>5; 1 für Ollama</translation>
    </message>
    <message>
      <source>A NATS .creds file. A password or a token is taken from the environment.</source>
      <translation>Eine .creds-Datei von NATS. Ein Passwort oder Token wird aus der Umgebung gelesen.</translation>
    </message>
    <message>
      <source>A NATS broker, as nats://HOST:PORT or tls://HOST:PORT. Requests then go to the workers there, and this machine needs no key.</source>
      <translation>Ein NATS-Broker, als nats://HOST:PORT oder tls://HOST:PORT. Die Anfragen gehen dann an die Worker dort, und dieser Rechner braucht keinen Schlüssel.</translation>
    </message>
    <message>
      <source>A PEM file of certificates to trust for the broker, besides the system’s.</source>
      <translation>Eine PEM-Datei mit Zertifikaten, denen für den Broker zusätzlich zu denen des Systems vertraut wird.</translation>
    </message>
    <message>
      <source>A PEM file with that certificate’s private key.</source>
      <translation>Eine PEM-Datei mit dem privaten Schlüssel dieses Zertifikats.</translation>
    </message>
    <message>
      <source>A PEM file with this machine’s certificate, for a broker that asks for one.</source>
      <translation>Eine PEM-Datei mit dem Zertifikat dieses Rechners, für einen Broker, der eines verlangt.</translation>
    </message>
    <message>
      <source>A batch for “%1” is still at %2; collect or cancel it with that model before you choose another.</source>
      <translation>Ein Batch für „%1“ liegt noch bei %2; holen Sie ihn mit diesem Modell ab oder brechen Sie ihn ab, bevor Sie ein anderes wählen.</translation>
    </message>
    <message>
      <source>A batch is still waiting; collect or cancel it before you turn off execution.batch.</source>
      <translation>Ein Batch wartet noch; holen Sie ihn ab oder brechen Sie ihn ab, bevor Sie execution.batch ausschalten.</translation>
    </message>
    <message>
      <source>A code fence round the answer was taken off.</source>
      <translation>Codeblock-Begrenzer um die Antwort wurden entfernt.</translation>
    </message>
    <message>
      <source>A cut splits the answer.</source>
      <translation>Ein Schnitt teilt die Antwort.</translation>
    </message>
    <message>
      <source>A cut there would leave a chunk empty; put it inside the text.</source>
      <translation>Ein Schnitt dort ergäbe einen leeren Chunk; setzen Sie ihn innerhalb des Textes.</translation>
    </message>
    <message>
      <source>A document whose elements lie deeper inside each other is refused.</source>
      <translation>Ein Dokument, dessen Elemente tiefer verschachtelt sind, wird abgelehnt.</translation>
    </message>
    <message>
      <source>A field has no name; give it one.</source>
      <translation>Ein Feld hat keinen Namen; geben Sie ihm einen.</translation>
    </message>
    <message>
      <source>A follow-up needs a session that has answered a question; choose one, or resume it.</source>
      <translation>Eine Folgefrage braucht eine Sitzung, die eine Frage beantwortet hat; wählen Sie eine oder setzen Sie sie fort.</translation>
    </message>
    <message>
      <source>A hard cap on a session, over all its resumes. No request starts unless its worst case still fits.</source>
      <translation>Eine feste Obergrenze für eine Sitzung samt allen Fortsetzungen. Eine Anfrage startet nur, wenn sie auch im ungünstigsten Fall noch hineinpasst.</translation>
    </message>
    <message>
      <source>A known service or local server. It supplies the provider and the address.</source>
      <translation>Ein bekannter Dienst oder lokaler Server. Er gibt Anbieter und Adresse vor.</translation>
    </message>
    <message>
      <source>A larger file is refused before it is read, and so is a file with more text.</source>
      <translation>Eine größere Datei wird vor dem Lesen abgelehnt; auch eine Datei mit mehr Text wird abgelehnt.</translation>
    </message>
    <message>
      <source>A long answer</source>
      <translation>Eine lange Antwort</translation>
    </message>
    <message>
      <source>A long answer from the documents</source>
      <translation>Eine lange Antwort aus den Dokumenten</translation>
    </message>
    <message>
      <source>A long answer has one request; name only one.</source>
      <translation>Eine lange Antwort hat genau eine Anfrage; geben Sie nur eine an.</translation>
    </message>
    <message>
      <source>A longer answer is flagged.</source>
      <translation>Eine längere Antwort wird markiert.</translation>
    </message>
    <message>
      <source>A longer text is embedded in parts, whose vectors are averaged.</source>
      <translation>Ein längerer Text wird in Teilen eingebettet, deren Vektoren gemittelt werden.</translation>
    </message>
    <message>
      <source>A memory needs a target language; give one with --language or task.target_language.</source>
      <translation>Ein Übersetzungsspeicher braucht eine Zielsprache; geben Sie sie mit --language oder task.target_language an.</translation>
    </message>
    <message>
      <source>A merge needs a look.</source>
      <translation>Eine Zusammenführung ist zu prüfen.</translation>
    </message>
    <message>
      <source>A message has content that is not text; send text only.</source>
      <translation>Eine Nachricht hat Inhalt, der kein Text ist; senden Sie nur Text.</translation>
    </message>
    <message>
      <source>A message has the role “%1”; use system, user, assistant or tool.</source>
      <translation>Eine Nachricht hat die Rolle „%1“; verwenden Sie system, user, assistant oder tool.</translation>
    </message>
    <message>
      <source>A message in the queue was dropped, as %1.</source>
      <translation>Eine Nachricht in der Warteschlange wurde verworfen: %1.</translation>
    </message>
    <message>
      <source>A model on this computer needs llama.cpp; install its llama-server, or use Chunkwright’s download for Linux, which has it.</source>
      <translation>Ein Modell auf diesem Computer braucht llama.cpp; installieren Sie dessen llama-server oder nutzen Sie Chunkwrights Download für Linux, der ihn enthält.</translation>
    </message>
    <message>
      <source>A new text does not fit the formatting of its paragraph; export in another format.</source>
      <translation>Ein neuer Text passt nicht zur Formatierung seines Absatzes; exportieren Sie in ein anderes Format.</translation>
    </message>
    <message>
      <source>A part of the attachment “%1” could not be read.</source>
      <translation>Ein Teil des Anhangs „%1“ konnte nicht gelesen werden.</translation>
    </message>
    <message>
      <source>A part of the file is damaged, so a rewrite cannot be saved in its format.</source>
      <translation>Ein Teil der Datei ist beschädigt, daher kann eine Neufassung nicht in ihrem Format gespeichert werden.</translation>
    </message>
    <message>
      <source>A part of the reply from %1 could not be read; try again.</source>
      <translation>Ein Teil der Serverantwort von %1 konnte nicht gelesen werden; versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>A part of “%1” seems to be missing.</source>
      <translation>Ein Teil von „%1“ scheint zu fehlen.</translation>
    </message>
    <message>
      <source>A preset needs a name; type one.</source>
      <translation>Eine Voreinstellung benötigt einen Namen; geben Sie einen ein.</translation>
    </message>
    <message>
      <source>A ready-made job. Your instruction is added to its prompt.</source>
      <translation>Eine vorgefertigte Aufgabe. Ihre Anweisung wird deren Prompt hinzugefügt.</translation>
    </message>
    <message>
      <source>A record in the store “%1” is damaged; restore the store from a backup, or delete that session.</source>
      <translation>Ein Eintrag im Datenspeicher „%1“ ist beschädigt; stellen Sie den Datenspeicher aus einer Sicherung wieder her, oder löschen Sie die betroffene Sitzung.</translation>
    </message>
    <message>
      <source>A reply that grows past this is broken off.</source>
      <translation>Eine Serverantwort, die diese Größe überschreitet, wird abgebrochen.</translation>
    </message>
    <message>
      <source>A request fails when nothing arrives for this long. A long answer is not cut short.</source>
      <translation>Eine Anfrage schlägt fehl, wenn so lange nichts eintrifft. Eine lange Antwort wird nicht abgeschnitten.</translation>
    </message>
    <message>
      <source>A request was dropped, as its run no longer answers.</source>
      <translation>Eine Anfrage wurde verworfen, da ihr Lauf nicht mehr antwortet.</translation>
    </message>
    <message>
      <source>A rewrite goes back into “%1” only with task.keep_structure on and chunking.overlap_mode set to context; change those, or end the name in .txt.</source>
      <translation>Eine Neufassung lässt sich nur in „%1“ zurückschreiben, wenn task.keep_structure eingeschaltet ist und chunking.overlap_mode auf context steht; ändern Sie dies, oder verwenden Sie die Endung .txt.</translation>
    </message>
    <message>
      <source>A rewrite sends only the words of a formatted document, under numbered markers, so that they can go back into its own format.</source>
      <translation>Eine Neufassung sendet nur die Wörter eines formatierten Dokuments, unter nummerierten Marken, damit sie sich in dessen Format zurückschreiben lassen.</translation>
    </message>
    <message>
      <source>A search sends only the passages that best match the words of a question. It costs less, and cannot show that something is absent.</source>
      <translation>Eine Suche sendet nur die Stellen, die am besten zu den Wörtern einer Frage passen. Sie kostet weniger und kann nicht zeigen, dass etwas fehlt.</translation>
    </message>
    <message>
      <source>A second reading finds fault with “%1”: %2</source>
      <translation>Die Zweitlesung beanstandet „%1“: %2</translation>
    </message>
    <message>
      <source>A shorter answer is in doubt, where the task and the source call for more.</source>
      <translation>Eine kürzere Antwort gilt als zweifelhaft, wenn Aufgabe und Quelle mehr erwarten lassen.</translation>
    </message>
    <message>
      <source>A smaller last chunk is merged or evened out with the one before. In the unit of the size.</source>
      <translation>Ein kleinerer letzter Chunk wird mit dem vorherigen verbunden oder ausgeglichen. In der Einheit der Größe.</translation>
    </message>
    <message>
      <source>A sweep has at most %1 combinations; give fewer values.</source>
      <translation>Eine Versuchsreihe hat höchstens %1 Kombinationen; geben Sie weniger Werte an.</translation>
    </message>
    <message>
      <source>A table</source>
      <translation>Eine Tabelle</translation>
    </message>
    <message>
      <source>A table cannot be written as .%1; end the name in .xlsx, .csv, .tsv or .json.</source>
      <translation>Eine Tabelle lässt sich nicht als .%1 schreiben; lassen Sie den Namen auf .xlsx, .csv, .tsv oder .json enden.</translation>
    </message>
    <message>
      <source>A table for a reviewer</source>
      <translation>Eine Tabelle zur Durchsicht</translation>
    </message>
    <message>
      <source>A table for a reviewer is a Word document; write it to a file that ends in .docx.</source>
      <translation>Eine Tabelle zur Durchsicht ist ein Word-Dokument; schreiben Sie sie in eine Datei, die auf .docx endet.</translation>
    </message>
    <message>
      <source>A translation needs a language; give one with --language or task.target_language.</source>
      <translation>Eine Übersetzung benötigt eine Sprache; geben Sie sie mit --language oder task.target_language an.</translation>
    </message>
    <message>
      <source>A worker is back.</source>
      <translation>Ein Worker ist wieder da.</translation>
    </message>
    <message>
      <source>ADDRESS</source>
      <translation>ADRESSE</translation>
    </message>
    <message>
      <source>API key</source>
      <translation>API-Schlüssel</translation>
    </message>
    <message>
      <source>Adaptive</source>
      <translation>Adaptiv</translation>
    </message>
    <message>
      <source>Adaptive starts every chunk whose context is ready. Sequential runs one at a time. Parallel leaves out context that would need an earlier answer.</source>
      <translation>„Adaptiv“ startet jeden Chunk, dessen Kontext bereit ist. „Sequenziell“ führt einen nach dem anderen aus. „Parallel“ lässt Kontext aus, der eine frühere Antwort erfordern würde.</translation>
    </message>
    <message>
      <source>Added to the output limit of each request, since reasoning uses that limit up.</source>
      <translation>Wird zum Ausgabelimit jeder Anfrage addiert, da Reasoning dieses Limit aufbraucht.</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>Adresse</translation>
    </message>
    <message>
      <source>Addresses that are told of each event of a run. They get figures, never the document’s text.</source>
      <translation>Adressen, denen jedes Ereignis eines Laufs gemeldet wird. Sie erhalten Kennzahlen, nie den Text des Dokuments.</translation>
    </message>
    <message>
      <source>Adds each chunk’s embedding.</source>
      <translation>Fügt jedem Chunk seinen Vektor hinzu.</translation>
    </message>
    <message>
      <source>After a rate-limit error, sends less for a while, and then speeds up again.</source>
      <translation>Sendet nach einem Ratenlimit-Fehler eine Weile weniger und beschleunigt dann wieder.</translation>
    </message>
    <message>
      <source>After this many failed requests in a row, the run pauses and probes until the provider is back.</source>
      <translation>Nach so vielen fehlgeschlagenen Anfragen in Folge pausiert der Lauf und sendet Testanfragen, bis der Anbieter wieder erreichbar ist.</translation>
    </message>
    <message>
      <source>After this, logs go, and so do the prompts and failed replies of finished sessions. Sources, answers and the ledger stay until you delete them.</source>
      <translation>Danach werden Protokolle gelöscht, ebenso Prompts und fehlgeschlagene Serverantworten abgeschlossener Sitzungen. Quellen, Antworten und das Kostenjournal bleiben, bis Sie sie löschen.</translation>
    </message>
    <message>
      <source>All documents</source>
      <translation>Alle Dokumente</translation>
    </message>
    <message>
      <source>All of “%1” is left out; keep at least one page or section.</source>
      <translation>„%1“ wird vollständig ausgelassen; behalten Sie mindestens eine Seite oder einen Abschnitt.</translation>
    </message>
    <message>
      <source>Also asks again for the chunks that need a look.</source>
      <translation>Fragt auch die zu prüfenden Chunks erneut an.</translation>
    </message>
    <message>
      <source>An Office or EPUB file that unpacks to more is refused.</source>
      <translation>Eine Office- oder EPUB-Datei, die entpackt größer ist, wird abgelehnt.</translation>
    </message>
    <message>
      <source>An outage or a demanded wait longer than this stops the run, which can be resumed.</source>
      <translation>Dauert ein Ausfall oder eine verlangte Wartezeit länger, wird der Lauf gestoppt. Er lässt sich fortsetzen.</translation>
    </message>
    <message>
      <source>An overlap of %1 is more than half the chunk size; lower chunking.overlap to %2 or less, or raise chunking.size.</source>
      <translation>Eine Überlappung von %1 ist mehr als die halbe Chunk-Größe; senken Sie chunking.overlap auf höchstens %2, oder erhöhen Sie chunking.size.</translation>
    </message>
    <message>
      <source>Android strings</source>
      <translation>Android-Texte</translation>
    </message>
    <message>
      <source>Another Chunkwright is downloading this model; wait for it.</source>
      <translation>Ein anderes Chunkwright lädt dieses Modell gerade herunter; warten Sie darauf.</translation>
    </message>
    <message>
      <source>Another program keeps the store “%1” locked; close it and try again.</source>
      <translation>Ein anderes Programm sperrt den Datenspeicher „%1“; schließen Sie es und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>Answer for each chunk</source>
      <translation>Antwort pro Chunk</translation>
    </message>
    <message>
      <source>Answered a request in %1.</source>
      <translation>Eine Anfrage in %1 beantwortet.</translation>
    </message>
    <message>
      <source>Answers POST /api/chat over HTTP.</source>
      <translation>Beantwortet POST /api/chat über HTTP.</translation>
    </message>
    <message>
      <source>Answers a question from the best passages alone, which costs less.</source>
      <translation>Beantwortet eine Frage nur aus den besten Stellen, was weniger kostet.</translation>
    </message>
    <message>
      <source>Answers requests from execution.queue, with its own model and key.</source>
      <translation>Beantwortet Anfragen aus execution.queue mit eigenem Modell und Schlüssel.</translation>
    </message>
    <message>
      <source>Anthropic</source>
      <translation>Anthropic</translation>
    </message>
    <message>
      <source>Anthropic’s workspace</source>
      <translation>Workspace bei Anthropic</translation>
    </message>
    <message>
      <source>Approximate</source>
      <translation>Näherung</translation>
    </message>
    <message>
      <source>Arabic (windows-1256)</source>
      <translation>Arabisch (windows-1256)</translation>
    </message>
    <message>
      <source>As Tesseract names them, such as deu+fra.</source>
      <translation>So, wie Tesseract sie nennt, etwa deu+fra.</translation>
    </message>
    <message>
      <source>As a batch</source>
      <translation>Als Batch</translation>
    </message>
    <message>
      <source>As for model.base_url.</source>
      <translation>Wie bei model.base_url.</translation>
    </message>
    <message>
      <source>Ask a question</source>
      <translation>Frage stellen</translation>
    </message>
    <message>
      <source>Ask for token counts</source>
      <translation>Tokenzahlen anfordern</translation>
    </message>
    <message>
      <source>Asks for shorter vectors, which only some models can give.</source>
      <translation>Verlangt kürzere Vektoren, die nur manche Modelle liefern.</translation>
    </message>
    <message>
      <source>Asks the provider for its models, which also tests the connection.</source>
      <translation>Fragt die Modelle des Anbieters ab und testet damit auch die Verbindung.</translation>
    </message>
    <message>
      <source>Asks the same documents a question that builds on an earlier one.</source>
      <translation>Stellt denselben Dokumenten eine Frage, die auf einer früheren aufbaut.</translation>
    </message>
    <message>
      <source>At once</source>
      <translation>Gleichzeitig</translation>
    </message>
    <message>
      <source>Attachment</source>
      <translation>Anhang</translation>
    </message>
    <message>
      <source>Attempts</source>
      <translation>Versuche</translation>
    </message>
    <message>
      <source>Azure has an address for each customer; set model.base_url to yours, such as https://NAME.openai.azure.com/openai/v1.</source>
      <translation>Azure hat für jeden Kunden eine eigene Adresse; setzen Sie model.base_url auf Ihre, etwa https://NAME.openai.azure.com/openai/v1.</translation>
    </message>
    <message>
      <source>BPE over characters, as SentencePiece does</source>
      <translation>BPE auf Zeichenebene wie SentencePiece</translation>
    </message>
    <message>
      <source>Backoff</source>
      <translation>Backoff</translation>
    </message>
    <message>
      <source>Baltic (windows-1257)</source>
      <translation>Baltisch (windows-1257)</translation>
    </message>
    <message>
      <source>Before a passage</source>
      <translation>Vor einer Textstelle</translation>
    </message>
    <message>
      <source>Before a question</source>
      <translation>Vor einer Frage</translation>
    </message>
    <message>
      <source>Bilingual</source>
      <translation>Zweisprachig</translation>
    </message>
    <message>
      <source>Both</source>
      <translation>Beides</translation>
    </message>
    <message>
      <source>Brief</source>
      <translation>Vorgaben</translation>
    </message>
    <message>
      <source>Brief for %1</source>
      <translation>Vorgaben für %1</translation>
    </message>
    <message>
      <source>Brings the catalogue up to date from LiteLLM’s table, or a copy of it.</source>
      <translation>Aktualisiert den Katalog aus der Tabelle von LiteLLM oder einer Kopie davon.</translation>
    </message>
    <message>
      <source>Broker’s authority</source>
      <translation>CA des Brokers</translation>
    </message>
    <message>
      <source>Budget</source>
      <translation>Budget</translation>
    </message>
    <message>
      <source>CHUNKS</source>
      <translation>CHUNKS</translation>
    </message>
    <message>
      <source>CONTEXT</source>
      <translation>KONTEXT</translation>
    </message>
    <message>
      <source>COST</source>
      <translation>KOSTEN</translation>
    </message>
    <message>
      <source>CSV table</source>
      <translation>CSV-Tabelle</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>Abgebrochen</translation>
    </message>
    <message>
      <source>Cancels the session’s batch, and keeps the answers that it has.</source>
      <translation>Bricht den Batch der Sitzung ab und behält die vorhandenen Antworten.</translation>
    </message>
    <message>
      <source>Cells that a formula or a list of choices looks for stay as they are, such as “%1”.</source>
      <translation>Zellen, nach denen eine Formel oder eine Auswahlliste sucht, bleiben unverändert, etwa „%1“.</translation>
    </message>
    <message>
      <source>Central European (windows-1250)</source>
      <translation>Mitteleuropäisch (windows-1250)</translation>
    </message>
    <message>
      <source>Certificate’s key</source>
      <translation>Zertifikatsschlüssel</translation>
    </message>
    <message>
      <source>Change the column “Result”, with or without tracked changes, and write remarks under “Comment”. Leave the keys as they are.</source>
      <translation>Ändern Sie die Spalte „Ergebnis“, mit oder ohne Änderungsverfolgung, und schreiben Sie Anmerkungen unter „Kommentar“. Lassen Sie die Kennungen, wie sie sind.</translation>
    </message>
    <message>
      <source>Changes one setting. The value is JSON, or else plain text.</source>
      <translation>Ändert eine Einstellung. Der Wert ist JSON oder sonst reiner Text.</translation>
    </message>
    <message>
      <source>Character</source>
      <translation>Zeichen</translation>
    </message>
    <message>
      <source>Check answers</source>
      <translation>Antworten prüfen</translation>
    </message>
    <message>
      <source>Check of “%1”</source>
      <translation>Prüfung von „%1“</translation>
    </message>
    <message>
      <source>Check seams</source>
      <translation>Übergänge prüfen</translation>
    </message>
    <message>
      <source>Checks</source>
      <translation>Prüfungen</translation>
    </message>
    <message>
      <source>Checks that an answer follows on from the one before.</source>
      <translation>Prüft, ob eine Antwort an die vorherige anschließt.</translation>
    </message>
    <message>
      <source>Chosen</source>
      <translation>Manuell</translation>
    </message>
    <message>
      <source>Chunk %1</source>
      <translation>Chunk %1</translation>
    </message>
    <message>
      <source>Chunk %1: %2</source>
      <translation>Chunk %1: %2</translation>
    </message>
    <message>
      <source>Chunking</source>
      <translation>Chunking</translation>
    </message>
    <message>
      <source>Chunking was cancelled.</source>
      <translation>Das Chunking wurde abgebrochen.</translation>
    </message>
    <message>
      <source>Chunks answered</source>
      <translation>Beantwortete Chunks</translation>
    </message>
    <message>
      <source>Chunks are also kept within %1 tokens to fit %2.</source>
      <translation>Chunks werden außerdem auf %1 Tokens begrenzt, um %2 einzuhalten.</translation>
    </message>
    <message>
      <source>Chunks cannot be run again together with what is built on them; run the chunks first.</source>
      <translation>Chunks können nicht zusammen mit dem, was auf ihnen aufbaut, erneut ausgeführt werden; führen Sie zuerst die Chunks aus.</translation>
    </message>
    <message>
      <source>Chunks that do not follow on from the one before: %1.</source>
      <translation>Chunks, die nicht an den vorherigen anschließen: %1.</translation>
    </message>
    <message>
      <source>Chunks that need a look: %1.</source>
      <translation>Zu prüfende Chunks: %1.</translation>
    </message>
    <message>
      <source>Chunks with an empty answer: %1.</source>
      <translation>Chunks mit leerer Antwort: %1.</translation>
    </message>
    <message>
      <source>Chunks with no answer: %1.</source>
      <translation>Chunks ohne Antwort: %1.</translation>
    </message>
    <message>
      <source>Clean a transcript</source>
      <translation>Transkript bereinigen</translation>
    </message>
    <message>
      <source>Cleans and checks each answer. Even when off, an answer that is empty, or that the provider reports as cut off or refused, is not accepted.</source>
      <translation>Bereinigt und prüft jede Antwort. Auch wenn dies ausgeschaltet ist, wird keine Antwort angenommen, die leer ist oder die der Anbieter als abgeschnitten oder verweigert meldet.</translation>
    </message>
    <message>
      <source>Code block</source>
      <translation>Codeblock</translation>
    </message>
    <message>
      <source>Columns to rewrite</source>
      <translation>Neu zu fassende Spalten</translation>
    </message>
    <message>
      <source>Comment</source>
      <translation>Kommentar</translation>
    </message>
    <message>
      <source>Compares a translation with its source, with no model.</source>
      <translation>Vergleicht eine Übersetzung mit ihrer Quelle, ohne Modell.</translation>
    </message>
    <message>
      <source>Compress old sessions</source>
      <translation>Alte Sitzungen komprimieren</translation>
    </message>
    <message>
      <source>Compresses sessions that have not been touched for a day.</source>
      <translation>Komprimiert Sitzungen, die einen Tag lang nicht verwendet wurden.</translation>
    </message>
    <message>
      <source>Connection</source>
      <translation>Verbindung</translation>
    </message>
    <message>
      <source>Constant</source>
      <translation>Konstant</translation>
    </message>
    <message>
      <source>Content</source>
      <translation>Inhalt</translation>
    </message>
    <message>
      <source>Context</source>
      <translation>Kontext</translation>
    </message>
    <message>
      <source>Context is only read. Content is answered twice, and the repeat is then taken out of the result.</source>
      <translation>Kontext wird nur gelesen. Inhalt wird zweimal beantwortet; die Dopplung wird dann aus dem Ergebnis entfernt.</translation>
    </message>
    <message>
      <source>Context window</source>
      <translation>Kontextfenster</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Kosten</translation>
    </message>
    <message>
      <source>Could not connect to %1 (%2); check the network, the proxy and model.base_url.</source>
      <translation>Keine Verbindung zu %1 möglich (%2); prüfen Sie das Netzwerk, den Proxy und model.base_url.</translation>
    </message>
    <message>
      <source>Could not connect to %1 (%2); start the server, or correct model.base_url.</source>
      <translation>Keine Verbindung zu %1 möglich (%2); starten Sie den Server, oder korrigieren Sie model.base_url.</translation>
    </message>
    <message>
      <source>Credentials file</source>
      <translation>Zugangsdatei</translation>
    </message>
    <message>
      <source>Cut %</source>
      <translation>Geteilt %</translation>
    </message>
    <message>
      <source>Cut at</source>
      <translation>Schnitt bei</translation>
    </message>
    <message>
      <source>Cutting by subject needs the vectors of the text; get them, or choose another strategy.</source>
      <translation>Das Schneiden nach Thema braucht die Vektoren des Textes; holen Sie sie oder wählen Sie eine andere Strategie.</translation>
    </message>
    <message>
      <source>Cutting by subject needs vectors.</source>
      <translation>Das Schneiden nach Thema braucht Vektoren.</translation>
    </message>
    <message>
      <source>Cyrillic (KOI8-R)</source>
      <translation>Kyrillisch (KOI8-R)</translation>
    </message>
    <message>
      <source>Cyrillic (windows-1251)</source>
      <translation>Kyrillisch (windows-1251)</translation>
    </message>
    <message>
      <source>DOWNLOADED</source>
      <translation>GELADEN</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Datum</translation>
    </message>
    <message>
      <source>Debug</source>
      <translation>Debug</translation>
    </message>
    <message>
      <source>Decide by the request</source>
      <translation>Je nach Anfrage</translation>
    </message>
    <message>
      <source>Deepest nesting</source>
      <translation>Max. Verschachtelung</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>Standard</translation>
    </message>
    <message>
      <source>Deletes a session, with its sources and answers.</source>
      <translation>Löscht eine Sitzung samt Quellen und Antworten.</translation>
    </message>
    <message>
      <source>Deletes it even if its batch is at the provider.</source>
      <translation>Löscht sie auch dann, wenn ihr Batch beim Anbieter liegt.</translation>
    </message>
    <message>
      <source>Detect</source>
      <translation>Erkennen</translation>
    </message>
    <message>
      <source>Dimensions</source>
      <translation>Dimensionen</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>Dokument</translation>
    </message>
    <message>
      <source>Documents or folders to open.</source>
      <translation>Zu öffnende Dokumente oder Ordner.</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>Downloads a model to run on this computer.</source>
      <translation>Lädt ein Modell für diesen Computer herunter.</translation>
    </message>
    <message>
      <source>EPUB book</source>
      <translation>EPUB-Buch</translation>
    </message>
    <message>
      <source>Earlier questions</source>
      <translation>Frühere Fragen</translation>
    </message>
    <message>
      <source>Echo (dry run)</source>
      <translation>Echo (Trockenlauf)</translation>
    </message>
    <message>
      <source>Embeddings</source>
      <translation>Einbettungen</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Kodierung</translation>
    </message>
    <message>
      <source>Encrypt</source>
      <translation>Verschlüsseln</translation>
    </message>
    <message>
      <source>Encrypts the whole store, earlier sessions too. Once encrypted, a store stays so.</source>
      <translation>Verschlüsselt den gesamten Datenspeicher, auch frühere Sitzungen. Einmal verschlüsselt, bleibt er es.</translation>
    </message>
    <message>
      <source>End of text</source>
      <translation>Textende</translation>
    </message>
    <message>
      <source>Ends as soon as only a batch is left to wait for.</source>
      <translation>Endet, sobald nur noch auf einen Batch zu warten ist.</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>Estimate</source>
      <translation>Schätzung</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
      <source>Execution</source>
      <translation>Ausführung</translation>
    </message>
    <message>
      <source>Exponential</source>
      <translation>Exponentiell</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Export</translation>
    </message>
    <message>
      <source>Exports an unfinished result, with its gaps marked.</source>
      <translation>Exportiert ein unfertiges Ergebnis mit gekennzeichneten Lücken.</translation>
    </message>
    <message>
      <source>Extract a table</source>
      <translation>Tabelle extrahieren</translation>
    </message>
    <message>
      <source>FILE</source>
      <translation>DATEI</translation>
    </message>
    <message>
      <source>FILE=N</source>
      <translation>DATEI=N</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Fehlgeschlagen</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>Feld</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>Felder</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>Befund</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Abgeschlossen</translation>
    </message>
    <message>
      <source>Finished %1.</source>
      <translation>Abgeschlossen: %1.</translation>
    </message>
    <message numerus="yes">
      <source>Finishing %Ln request(s).</source>
      <translation>
        <numerusform>%Ln Anfrage wird noch abgeschlossen.</numerusform>
        <numerusform>%Ln Anfragen werden noch abgeschlossen.</numerusform>
      </translation>
    </message>
    <message>
      <source>First token</source>
      <translation>Erstes Token</translation>
    </message>
    <message>
      <source>First wait</source>
      <translation>Erste Wartezeit</translation>
    </message>
    <message>
      <source>Flagged</source>
      <translation>Markiert</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Ordner</translation>
    </message>
    <message>
      <source>For a model that was trained with one, such as “passage: ”.</source>
      <translation>Für ein Modell, das damit trainiert wurde, etwa „passage: “.</translation>
    </message>
    <message>
      <source>For a model that was trained with one, such as “query: ”.</source>
      <translation>Für ein Modell, das damit trainiert wurde, etwa „query: “.</translation>
    </message>
    <message>
      <source>For the table as far as it goes: chunkwright-cli export %1 --partial</source>
      <translation>Für den bisherigen Stand der Tabelle: chunkwright-cli export %1 --partial</translation>
    </message>
    <message>
      <source>Format in a folder</source>
      <translation>Format im Ordner</translation>
    </message>
    <message>
      <source>Full history</source>
      <translation>Gesamter Verlauf</translation>
    </message>
    <message>
      <source>GOOD FOR</source>
      <translation>GUT FÜR</translation>
    </message>
    <message>
      <source>Gemini</source>
      <translation>Gemini</translation>
    </message>
    <message>
      <source>Get the vectors</source>
      <translation>Vektoren holen</translation>
    </message>
    <message>
      <source>Gettext catalogue</source>
      <translation>Gettext-Katalog</translation>
    </message>
    <message>
      <source>Give up after</source>
      <translation>Aufgeben nach</translation>
    </message>
    <message>
      <source>Gives one summary or answer for all the documents, with a table of what each says.</source>
      <translation>Gibt eine Zusammenfassung oder Antwort für alle Dokumente, mit einer Tabelle dessen, was jedes sagt.</translation>
    </message>
    <message>
      <source>Gives one summary or answer for all the documents.</source>
      <translation>Gibt eine Zusammenfassung oder Antwort für alle Dokumente.</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>Glossar</translation>
    </message>
    <message>
      <source>Goes on with a session, and tries its failed chunks again.</source>
      <translation>Setzt eine Sitzung fort und wiederholt ihre fehlgeschlagenen Chunks.</translation>
    </message>
    <message>
      <source>Greek (windows-1253)</source>
      <translation>Griechisch (windows-1253)</translation>
    </message>
    <message>
      <source>Has a model compare a rewrite with its source and name errors of meaning. “same” is the run’s model, and any other value but “off” names a model of the same provider.</source>
      <translation>Lässt ein Modell eine Neufassung mit ihrer Quelle vergleichen und Sinnfehler nennen. „same“ ist das Modell des Laufs; jeder andere Wert außer „off“ nennt ein Modell desselben Anbieters.</translation>
    </message>
    <message>
      <source>Has the model write test questions for “evaluate”.</source>
      <translation>Lässt das Modell Testfragen für „evaluate“ schreiben.</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>Überschrift</translation>
    </message>
    <message>
      <source>Hebrew (windows-1255)</source>
      <translation>Hebräisch (windows-1255)</translation>
    </message>
    <message>
      <source>High</source>
      <translation>Hoch</translation>
    </message>
    <message>
      <source>How chunk settings are scored: by BM25, by embeddings, or by the ranks of both.</source>
      <translation>Wie Chunk-Einstellungen bewertet werden: mit BM25, mit Einbettungen oder nach den Rängen beider.</translation>
    </message>
    <message>
      <source>How far back from the limit a boundary may lie.</source>
      <translation>Wie weit vor dem Limit eine Grenze liegen darf.</translation>
    </message>
    <message>
      <source>How long a summary or an answer is to be.</source>
      <translation>Wie lang eine Zusammenfassung oder eine Antwort sein soll.</translation>
    </message>
    <message>
      <source>How many chunks are retrieved for each question.</source>
      <translation>Wie viele Chunks je Frage abgerufen werden.</translation>
    </message>
    <message>
      <source>How many earlier chunks a rolling summary covers.</source>
      <translation>Wie viele frühere Chunks eine laufende Zusammenfassung abdeckt.</translation>
    </message>
    <message>
      <source>How many passages a search reads, besides the best one of each document.</source>
      <translation>Wie viele Stellen eine Suche liest, neben der besten jedes Dokuments.</translation>
    </message>
    <message>
      <source>How many questions to ask for. The default is 50.</source>
      <translation>Wie viele Fragen verlangt werden. Die Vorgabe ist 50.</translation>
    </message>
    <message>
      <source>How much of the text before a cut is sent again with the next chunk. At most half the size.</source>
      <translation>Wie viel Text vor einem Schnitt mit dem nächsten Chunk erneut gesendet wird. Höchstens die halbe Größe.</translation>
    </message>
    <message>
      <source>How much the model thinks before it answers. A model that lacks the level gets the nearest.</source>
      <translation>Wie viel das Modell vor der Antwort nachdenkt. Fehlt ihm die Stufe, erhält es die nächste.</translation>
    </message>
    <message>
      <source>How often a chunk is tried before it counts as failed.</source>
      <translation>Wie oft ein Chunk versucht wird, bevor er als fehlgeschlagen gilt.</translation>
    </message>
    <message>
      <source>How often an outline that cannot be read is asked for again.</source>
      <translation>Wie oft eine unlesbare Gliederung erneut angefragt wird.</translation>
    </message>
    <message>
      <source>How the wait between attempts grows.</source>
      <translation>Wie die Wartezeit zwischen den Versuchen wächst.</translation>
    </message>
    <message>
      <source>How to read a text file that has no byte order mark, such as windows-1252 or Shift_JIS. With “auto” it is detected.</source>
      <translation>Wie eine Textdatei ohne Byte-Order-Mark gelesen wird, etwa als windows-1252 oder Shift_JIS. Mit „auto“ wird die Kodierung erkannt.</translation>
    </message>
    <message>
      <source>Hybrid</source>
      <translation>Hybrid</translation>
    </message>
    <message>
      <source>Hybrid fills each chunk and cuts at a boundary near the limit. Semantic follows sections and paragraphs. Subject cuts where embeddings show a change of subject. Token and character cut at the limit.</source>
      <translation>Hybrid füllt jeden Chunk und schneidet an einer Grenze nahe dem Limit. Semantisch folgt Abschnitten und Absätzen. Thema schneidet, wo Einbettungen einen Themenwechsel zeigen. Token und Zeichen schneiden am Limit.</translation>
    </message>
    <message>
      <source>ID</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>INPUT/M</source>
      <translation>EINGABE/M</translation>
    </message>
    <message>
      <source>In %1.</source>
      <comment>a unit, such as tokens</comment>
      <translation>Einheit: %1.</translation>
    </message>
    <message>
      <source>In %1: %2</source>
      <translation>In %1: %2</translation>
    </message>
    <message>
      <source>In a batch</source>
      <translation>Im Batch</translation>
    </message>
    <message>
      <source>In a batch, context that would need an earlier answer is left out; quick summaries are sent instead.</source>
      <translation>In einem Batch entfällt Kontext, der eine frühere Antwort bräuchte; stattdessen werden schnelle Zusammenfassungen gesendet.</translation>
    </message>
    <message>
      <source>In an outage, the pause between probes doubles up to this.</source>
      <translation>Bei einem Ausfall verdoppelt sich die Pause zwischen den Testanfragen bis zu diesem Wert.</translation>
    </message>
    <message>
      <source>In parallel mode, context that would need an earlier answer is left out; quick summaries are sent instead.</source>
      <translation>Im parallelen Modus entfällt Kontext, der eine frühere Antwort erfordern würde; stattdessen werden schnelle Zusammenfassungen gesendet.</translation>
    </message>
    <message>
      <source>In “%1”: %2</source>
      <translation>In „%1“: %2</translation>
    </message>
    <message>
      <source>Incomplete</source>
      <translation>Unvollständig</translation>
    </message>
    <message>
      <source>Info</source>
      <translation>Info</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>Eingabe</translation>
    </message>
    <message>
      <source>Input price</source>
      <translation>Eingabepreis</translation>
    </message>
    <message>
      <source>Inside a character</source>
      <translation>Mitten im Zeichen</translation>
    </message>
    <message>
      <source>Instruction</source>
      <translation>Anweisung</translation>
    </message>
    <message>
      <source>Interrupted</source>
      <translation>Unterbrochen</translation>
    </message>
    <message>
      <source>Into %1:</source>
      <translation>Zielsprache %1:</translation>
    </message>
    <message>
      <source>IoU %</source>
      <translation>IoU %</translation>
    </message>
    <message>
      <source>It ends in /v1 for OpenAI and compatible servers, and is the bare origin for the others.</source>
      <translation>Sie endet bei OpenAI und kompatiblen Servern auf /v1; bei den anderen hat sie keinen Pfad.</translation>
    </message>
    <message>
      <source>It has no column “%1”; write document.columns as in its header.</source>
      <translation>Es gibt keine Spalte „%1“; schreiben Sie document.columns wie in der Kopfzeile.</translation>
    </message>
    <message>
      <source>It has no cue times, so it is not subtitles; save it as plain text.</source>
      <translation>Die Datei hat keine Zeitangaben und ist daher keine Untertiteldatei; speichern Sie sie als reinen Text.</translation>
    </message>
    <message>
      <source>It has no headers, so it is not a mail; give it the right ending.</source>
      <translation>Die Datei hat keine Kopfzeilen und ist daher keine E-Mail; geben Sie ihr die richtige Endung.</translation>
    </message>
    <message>
      <source>It has not been answered yet.</source>
      <translation>Es liegt noch keine Antwort vor.</translation>
    </message>
    <message>
      <source>It has too many elements; split it into smaller files.</source>
      <translation>Die Datei hat zu viele Elemente; teilen Sie sie in kleinere Dateien auf.</translation>
    </message>
    <message>
      <source>It holds no text; choose a file with some text in it.</source>
      <translation>Die Datei enthält keinen Text; wählen Sie eine Datei mit Text.</translation>
    </message>
    <message>
      <source>It holds no words for this task: its strings are empty, codes, locked or translated already.</source>
      <translation>Die Datei enthält keine Wörter für diese Aufgabe: Ihre Texte sind leer, Codes, gesperrt oder schon übersetzt.</translation>
    </message>
    <message>
      <source>It holds only code, numbers or markup, which stay as they are.</source>
      <translation>Enthält nur Code, Zahlen oder Markup, die unverändert bleiben.</translation>
    </message>
    <message>
      <source>It holds only navigation, headers or footers; turn off their removal to read them.</source>
      <translation>Die Datei enthält nur Navigation, Kopf- oder Fußzeilen; schalten Sie deren Entfernung aus, um sie zu lesen.</translation>
    </message>
    <message>
      <source>It holds only white space.</source>
      <translation>Enthält nur Leerraum.</translation>
    </message>
    <message>
      <source>It is a picture; install Tesseract and leave document.ocr on to read it.</source>
      <translation>Es ist ein Bild; installieren Sie Tesseract und lassen Sie document.ocr an, um es zu lesen.</translation>
    </message>
    <message>
      <source>It is a scanned PDF with no text; install Tesseract to read it.</source>
      <translation>Die Datei ist ein gescanntes PDF ohne Text; installieren Sie Tesseract, um es zu lesen.</translation>
    </message>
    <message>
      <source>It is a scanned PDF with no text; turn on document.ocr to read it with Tesseract.</source>
      <translation>Die Datei ist ein gescanntes PDF ohne Text; schalten Sie document.ocr ein, um es mit Tesseract zu lesen.</translation>
    </message>
    <message>
      <source>It is a scanned PDF, and Tesseract failed (%1); check document.ocr_languages.</source>
      <translation>Die Datei ist ein gescanntes PDF, und Tesseract ist fehlgeschlagen (%1); prüfen Sie document.ocr_languages.</translation>
    </message>
    <message>
      <source>It is a scanned PDF, and Tesseract found no text in it; check document.ocr_languages.</source>
      <translation>Die Datei ist ein gescanntes PDF, und Tesseract hat darin keinen Text gefunden; prüfen Sie document.ocr_languages.</translation>
    </message>
    <message>
      <source>It is a spreadsheet, a presentation or a drawing; save it as XLSX, PPTX or PDF.</source>
      <translation>Es ist eine Tabelle, eine Präsentation oder eine Zeichnung; speichern Sie sie als XLSX, PPTX oder PDF.</translation>
    </message>
    <message>
      <source>It is an archive, and not a document; unpack it and choose the files in it.</source>
      <translation>Es ist ein Archiv und kein Dokument; entpacken Sie es und wählen Sie die Dateien darin.</translation>
    </message>
    <message>
      <source>It is cut off in line %1; get a fresh copy of the file.</source>
      <translation>Die Datei bricht in Zeile %1 ab; besorgen Sie eine neue Kopie.</translation>
    </message>
    <message>
      <source>It is cut off or damaged; get a fresh copy of the file.</source>
      <translation>Die Datei ist abgeschnitten oder beschädigt; besorgen Sie eine neue Kopie.</translation>
    </message>
    <message>
      <source>It is damaged, as its part “%1” is missing; get a fresh copy of the file.</source>
      <translation>Die Datei ist beschädigt, da ihr Teil „%1“ fehlt; besorgen Sie eine neue Kopie.</translation>
    </message>
    <message>
      <source>It is damaged, or has no pages; get a fresh copy of the file.</source>
      <translation>Die Datei ist beschädigt oder hat keine Seiten; besorgen Sie eine neue Kopie.</translation>
    </message>
    <message>
      <source>It is encrypted; save a copy without a password.</source>
      <translation>Die Datei ist verschlüsselt; speichern Sie eine Kopie ohne Passwort.</translation>
    </message>
    <message>
      <source>It is kept in your system’s keychain, and is sent only to that service.</source>
      <translation>Er wird im Schlüsselbund Ihres Systems aufbewahrt und nur an diesen Dienst gesendet.</translation>
    </message>
    <message>
      <source>It is locked; give its password.</source>
      <translation>Die Datei ist gesperrt; geben Sie ihr Passwort an.</translation>
    </message>
    <message>
      <source>It is not among the passages that the search found.</source>
      <translation>Er gehört nicht zu den Stellen, die die Suche gefunden hat.</translation>
    </message>
    <message>
      <source>It is not valid JSON, so its values cannot be told from its keys; mend it, or turn task.keep_structure off.</source>
      <translation>Es ist kein gültiges JSON, daher lassen sich Werte nicht von Schlüsseln unterscheiden; korrigieren Sie es oder schalten Sie task.keep_structure aus.</translation>
    </message>
    <message>
      <source>It is protected by DRM or a certificate; ask for an unprotected copy.</source>
      <translation>Die Datei ist durch DRM oder ein Zertifikat geschützt; bitten Sie um eine ungeschützte Kopie.</translation>
    </message>
    <message>
      <source>It is protected by DRM; use a copy without it.</source>
      <translation>Die Datei ist durch DRM geschützt; verwenden Sie eine Kopie ohne DRM.</translation>
    </message>
    <message>
      <source>It unpacks to more than the limit of %1; split it into smaller files.</source>
      <translation>Die Datei überschreitet entpackt das Limit von %1; teilen Sie sie in kleinere Dateien auf.</translation>
    </message>
    <message>
      <source>Its XML is damaged in line %1; mend it there.</source>
      <translation>Das XML ist in Zeile %1 beschädigt; korrigieren Sie es dort.</translation>
    </message>
    <message>
      <source>Its YAML is damaged in line %1; mend it there.</source>
      <translation>Das YAML ist in Zeile %1 beschädigt; korrigieren Sie es dort.</translation>
    </message>
    <message>
      <source>Its elements are nested deeper than the limit of %1; save it again with a simpler layout.</source>
      <translation>Die Verschachtelung der Elemente überschreitet das Limit von %1; speichern Sie die Datei mit einfacherem Layout.</translation>
    </message>
    <message>
      <source>Its entities expand to far more than the file itself; save it without them.</source>
      <translation>Die Entitäten ergeben aufgelöst weit mehr als die Datei selbst; speichern Sie die Datei ohne sie.</translation>
    </message>
    <message>
      <source>Its fonts do not say what some symbols are, first on page %1, so a model cannot read those.</source>
      <translation>Die Schriften der Datei geben die Bedeutung einiger Symbole nicht an, erstmals auf Seite %1; ein Modell kann diese daher nicht lesen.</translation>
    </message>
    <message>
      <source>Its id, for a key that spans several workspaces.</source>
      <translation>Seine ID, für einen Schlüssel, der für mehrere Workspaces gilt.</translation>
    </message>
    <message>
      <source>Its maker retired “%1” on %2; choose a newer model if it is refused.</source>
      <translation>Der Hersteller hat „%1“ am %2 eingestellt; wählen Sie ein neueres Modell, falls es abgelehnt wird.</translation>
    </message>
    <message>
      <source>Its maker retires “%1” on %2.</source>
      <translation>Der Hersteller stellt „%1“ am %2 ein.</translation>
    </message>
    <message>
      <source>Its pages are blank, with no text and nothing scanned; choose another file.</source>
      <translation>Die Seiten sind leer, ohne Text und ohne Scans; wählen Sie eine andere Datei.</translation>
    </message>
    <message>
      <source>Its part “%1” cannot be read as %2; save the file again as UTF-8.</source>
      <translation>Der Dateiteil „%1“ kann nicht als %2 gelesen werden; speichern Sie die Datei erneut als UTF-8.</translation>
    </message>
    <message>
      <source>Its part “%1” is damaged; get a fresh copy of the file.</source>
      <translation>Der Dateiteil „%1“ ist beschädigt; besorgen Sie eine neue Kopie der Datei.</translation>
    </message>
    <message>
      <source>Its part “%2” is cut off in line %1; get a fresh copy of the file.</source>
      <translation>Der Dateiteil „%2“ bricht in Zeile %1 ab; besorgen Sie eine neue Kopie der Datei.</translation>
    </message>
    <message>
      <source>Its part “%2” is damaged in line %1; get a fresh copy of the file.</source>
      <translation>Der Dateiteil „%2“ ist in Zeile %1 beschädigt; besorgen Sie eine neue Kopie der Datei.</translation>
    </message>
    <message>
      <source>Its rewrite will have no password.</source>
      <translation>Seine Überarbeitung wird kein Passwort haben.</translation>
    </message>
    <message>
      <source>Its text is larger than the limit of %1; split it into smaller files.</source>
      <translation>Der Text überschreitet das Limit von %1; teilen Sie ihn auf kleinere Dateien auf.</translation>
    </message>
    <message>
      <source>JSON</source>
      <translation>JSON</translation>
    </message>
    <message>
      <source>JSON object</source>
      <translation>JSON-Objekt</translation>
    </message>
    <message>
      <source>Japanese (EUC-JP)</source>
      <translation>Japanisch (EUC-JP)</translation>
    </message>
    <message>
      <source>Japanese (Shift_JIS)</source>
      <translation>Japanisch (Shift_JIS)</translation>
    </message>
    <message>
      <source>JetStream at %1 does not answer; look at the broker’s log.</source>
      <translation>JetStream bei %1 antwortet nicht; sehen Sie im Protokoll des Brokers nach.</translation>
    </message>
    <message>
      <source>Joint merge %1</source>
      <translation>Gemeinsame Zusammenführung %1</translation>
    </message>
    <message>
      <source>KEY=A,B</source>
      <translation>SCHLÜSSEL=A,B</translation>
    </message>
    <message>
      <source>KEY=VALUE</source>
      <translation>SCHLÜSSEL=WERT</translation>
    </message>
    <message>
      <source>KIND</source>
      <translation>ART</translation>
    </message>
    <message>
      <source>Keep prompts for</source>
      <translation>Prompts behalten</translation>
    </message>
    <message>
      <source>Keep the structure</source>
      <translation>Struktur beibehalten</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>Kennung</translation>
    </message>
    <message>
      <source>Key</source>
      <comment>of a setting</comment>
      <translation>Schlüssel</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Art</translation>
    </message>
    <message>
      <source>Korean (windows-949)</source>
      <translation>Koreanisch (windows-949)</translation>
    </message>
    <message>
      <source>LICENCE</source>
      <translation>LIZENZ</translation>
    </message>
    <message>
      <source>LIST</source>
      <translation>LISTE</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>Languages of scans</source>
      <translation>Sprachen der Scans</translation>
    </message>
    <message>
      <source>Largest document</source>
      <translation>Größtes Dokument</translation>
    </message>
    <message>
      <source>Largest reply</source>
      <translation>Größte Serverantwort</translation>
    </message>
    <message>
      <source>Largest request</source>
      <translation>Größte Anfrage</translation>
    </message>
    <message>
      <source>Largest unpacked size</source>
      <translation>Max. Größe entpackt</translation>
    </message>
    <message>
      <source>Later steps are built on this one; change a chunk or the summary instead.</source>
      <translation>Spätere Schritte bauen auf diesem auf; ändern Sie stattdessen einen Chunk oder die Zusammenfassung.</translation>
    </message>
    <message>
      <source>Layout</source>
      <translation>Layout</translation>
    </message>
    <message>
      <source>Leaves out pages, such as 1-4,9, counted from the first of the file.</source>
      <translation>Lässt Seiten aus, etwa 1-4,9, gezählt ab der ersten Seite der Datei.</translation>
    </message>
    <message>
      <source>Leaves out running headers, footers, page numbers and a web site's navigation. A translation keeps them.</source>
      <translation>Lässt Kopf- und Fußzeilen, Seitenzahlen und die Navigation einer Website weg. Eine Übersetzung behält sie.</translation>
    </message>
    <message>
      <source>Leaves out the chapter or section with that title.</source>
      <translation>Lässt das Kapitel oder den Abschnitt mit diesem Titel aus.</translation>
    </message>
    <message>
      <source>Leaving the queue to other workers for %1.</source>
      <translation>Die Warteschlange bleibt für %1 anderen Workern überlassen.</translation>
    </message>
    <message numerus="yes">
      <source>Left out of “%1”: %Ln character(s), from “%2” to “…%3”.</source>
      <translation>
        <numerusform>In „%1“ ausgelassen: %Ln Zeichen, von „%2“ bis „…%3“.</numerusform>
        <numerusform>In „%1“ ausgelassen: %Ln Zeichen, von „%2“ bis „…%3“.</numerusform>
      </translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Länge</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>Zeile</translation>
    </message>
    <message>
      <source>Line %1 is neither a comment nor a part of a message; mend it there.</source>
      <translation>Zeile %1 ist weder ein Kommentar noch Teil einer Meldung; korrigieren Sie sie.</translation>
    </message>
    <message>
      <source>Linear</source>
      <translation>Linear</translation>
    </message>
    <message>
      <source>List</source>
      <translation>Liste</translation>
    </message>
    <message>
      <source>Listening at %1</source>
      <translation>Erreichbar unter %1</translation>
    </message>
    <message>
      <source>Lists the questions that were missed, and why.</source>
      <translation>Listet die verfehlten Fragen mit dem Grund auf.</translation>
    </message>
    <message>
      <source>Lists the stored sessions.</source>
      <translation>Listet die gespeicherten Sitzungen auf.</translation>
    </message>
    <message>
      <source>Loading “%1”…</source>
      <translation>„%1“ wird geladen…</translation>
    </message>
    <message>
      <source>Log level</source>
      <translation>Protokollstufe</translation>
    </message>
    <message>
      <source>Long answers</source>
      <translation>Lange Antworten</translation>
    </message>
    <message>
      <source>Longest</source>
      <translation>Maximum</translation>
    </message>
    <message>
      <source>Longest answer</source>
      <translation>Längste Antwort</translation>
    </message>
    <message>
      <source>Longest paragraph</source>
      <translation>Längster Absatz</translation>
    </message>
    <message>
      <source>Longest pause</source>
      <translation>Längste Pause</translation>
    </message>
    <message>
      <source>Longest silence</source>
      <translation>Längste Stille</translation>
    </message>
    <message>
      <source>Longest text</source>
      <translation>Längster Text</translation>
    </message>
    <message>
      <source>Longest wait</source>
      <translation>Max. Wartezeit</translation>
    </message>
    <message>
      <source>Look back</source>
      <translation>Rückblick</translation>
    </message>
    <message>
      <source>Look for boundaries</source>
      <translation>Grenzen suchen</translation>
    </message>
    <message>
      <source>Looks for signs of a cut-off answer that the provider did not report.</source>
      <translation>Sucht nach Anzeichen einer abgeschnittenen Antwort, die der Anbieter nicht gemeldet hat.</translation>
    </message>
    <message>
      <source>Low</source>
      <translation>Niedrig</translation>
    </message>
    <message>
      <source>Lower is more predictable. Many reasoning models refuse any value.</source>
      <translation>Niedriger ist vorhersehbarer. Viele Reasoning-Modelle lehnen jeden Wert ab.</translation>
    </message>
    <message>
      <source>MEMORY</source>
      <translation>RAM</translation>
    </message>
    <message>
      <source>MODEL</source>
      <translation>MODELL</translation>
    </message>
    <message>
      <source>Mail</source>
      <translation>E-Mail</translation>
    </message>
    <message>
      <source>Makes a TMX memory of a translation and its source, with no model.</source>
      <translation>Macht aus einer Übersetzung und ihrer Quelle einen TMX-Speicher, ohne Modell.</translation>
    </message>
    <message>
      <source>Markdown</source>
      <translation>Markdown</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>Maximal</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>Bedeutung</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Median</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Mittel</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Übersetzungsspeicher</translation>
    </message>
    <message>
      <source>Merge %1</source>
      <translation>Zusammenführung %1</translation>
    </message>
    <message>
      <source>Minimal</source>
      <translation>Minimal</translation>
    </message>
    <message>
      <source>Missed:</source>
      <translation>Verfehlt:</translation>
    </message>
    <message>
      <source>Mode</source>
      <translation>Modus</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <source>Monitoring</source>
      <translation>Überwachung</translation>
    </message>
    <message>
      <source>More languages for a translation, with semicolons between them. Each is a session of its own.</source>
      <translation>Weitere Sprachen für eine Übersetzung, durch Semikolons getrennt. Jede ist eine eigene Sitzung.</translation>
    </message>
    <message>
      <source>N</source>
      <translation>N</translation>
    </message>
    <message>
      <source>NAME</source>
      <translation>NAME</translation>
    </message>
    <message>
      <source>Name of the output limit</source>
      <translation>Name des Ausgabelimits</translation>
    </message>
    <message>
      <source>New words cannot be put back into “%1”; export in another format.</source>
      <translation>In „%1“ lässt sich kein neuer Text zurückschreiben; exportieren Sie in ein anderes Format.</translation>
    </message>
    <message>
      <source>No broker answers at %1; start one with “nats-server -js”, or check execution.queue.</source>
      <translation>Bei %1 antwortet kein Broker; starten Sie einen mit „nats-server -js“, oder prüfen Sie execution.queue.</translation>
    </message>
    <message>
      <source>No broker is chosen; set execution.queue to one, such as nats://HOST:4222.</source>
      <translation>Es ist kein Broker gewählt; setzen Sie execution.queue, etwa auf nats://HOST:4222.</translation>
    </message>
    <message>
      <source>No chunk bears on the question.</source>
      <translation>Kein Chunk betrifft die Frage.</translation>
    </message>
    <message>
      <source>No chunk with what was missed shares a word with the question.</source>
      <translation>Kein Chunk mit dem Verfehlten hat ein Wort mit der Frage gemein.</translation>
    </message>
    <message>
      <source>No connection could be made to a broker at %1 (%2); check execution.queue and execution.broker.</source>
      <translation>Zu einem Broker bei %1 kam keine Verbindung zustande (%2); prüfen Sie execution.queue und execution.broker.</translation>
    </message>
    <message>
      <source>No embedding model is chosen for %1; set embedding.name.</source>
      <translation>Für %1 ist kein Einbettungsmodell gewählt; setzen Sie embedding.name.</translation>
    </message>
    <message>
      <source>No installed font has some of the characters, such as %1, so the PDF shows boxes for them; install a font for their script, or save the result as DOCX.</source>
      <translation>Einige Zeichen, etwa %1, sind in keiner installierten Schriftart enthalten und erscheinen im PDF als Kästchen; installieren Sie eine passende Schriftart, oder speichern Sie das Ergebnis als DOCX.</translation>
    </message>
    <message>
      <source>No model is chosen for %1; set model.name to one that it offers.</source>
      <translation>Für %1 ist kein Modell gewählt; setzen Sie model.name auf ein dort angebotenes.</translation>
    </message>
    <message>
      <source>No outline could be read in “%1”.</source>
      <translation>In „%1“ war keine Gliederung zu erkennen.</translation>
    </message>
    <message>
      <source>No paragraph could be paired with certainty; check that the one file is a translation of the other.</source>
      <translation>Kein Absatz ließ sich sicher zuordnen; prüfen Sie, ob die eine Datei eine Übersetzung der anderen ist.</translation>
    </message>
    <message>
      <source>No question is for these documents; check its corpus_id and its quote.</source>
      <translation>Keine Frage gilt diesen Dokumenten; prüfen Sie corpus_id und Zitat.</translation>
    </message>
    <message>
      <source>No quote in the source bears out the value of: %1.</source>
      <translation>Kein Zitat in der Quelle belegt den Wert von: %1.</translation>
    </message>
    <message>
      <source>No reply is stored for that attempt; pick another.</source>
      <translation>Für diesen Versuch ist keine Serverantwort gespeichert; wählen Sie einen anderen.</translation>
    </message>
    <message>
      <source>No section has been written.</source>
      <translation>Es wurde kein Abschnitt geschrieben.</translation>
    </message>
    <message>
      <source>No section has the title “%1”; write it as in the heading.</source>
      <translation>Kein Abschnitt hat den Titel „%1“; schreiben Sie ihn wie in der Überschrift.</translation>
    </message>
    <message>
      <source>No secure connection to %1 could be made (%2); check model.base_url and the server’s certificate.</source>
      <translation>Keine sichere Verbindung zu %1 möglich (%2); prüfen Sie model.base_url und das Zertifikat des Servers.</translation>
    </message>
    <message>
      <source>No text was found in the picture; if it shows some, name its language in document.ocr_languages.</source>
      <translation>Im Bild wurde kein Text gefunden; wenn es welchen zeigt, nennen Sie seine Sprache in document.ocr_languages.</translation>
    </message>
    <message>
      <source>No worker at %1 serves “%2”, only %3; start one, or change the model’s name and parameters here.</source>
      <translation>Kein Worker bei %1 bedient „%2“, nur %3; starten Sie einen, oder ändern Sie hier Namen und Parameter des Modells.</translation>
    </message>
    <message>
      <source>No worker at %1 serves “%2”; start one with “chunkwright-cli worker”.</source>
      <translation>Kein Worker bei %1 bedient „%2“; starten Sie einen mit „chunkwright-cli worker“.</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Ohne</translation>
    </message>
    <message>
      <source>None</source>
      <comment>no context</comment>
      <translation>Keiner</translation>
    </message>
    <message>
      <source>Not all vectors were made; those so far are kept for the next try. %1</source>
      <translation>Nicht alle Vektoren wurden erzeugt; die bisherigen bleiben für den nächsten Versuch. %1</translation>
    </message>
    <message>
      <source>Not begun: %1.</source>
      <translation>Nicht begonnen: %1.</translation>
    </message>
    <message>
      <source>Not begun: %1. The same command goes on, and reuses the answers so far.</source>
      <translation>Nicht begonnen: %1. Derselbe Befehl macht weiter und verwendet die bisherigen Antworten.</translation>
    </message>
    <message>
      <source>Not in any of the documents.</source>
      <translation>In keinem der Dokumente.</translation>
    </message>
    <message>
      <source>Not in the document.</source>
      <translation>Steht nicht im Dokument.</translation>
    </message>
    <message>
      <source>Not in the parts that could be read.</source>
      <translation>Steht nicht in den Teilen, die gelesen werden konnten.</translation>
    </message>
    <message>
      <source>Not started</source>
      <translation>Nicht gestartet</translation>
    </message>
    <message>
      <source>Nothing in the source bears out “%1”.</source>
      <translation>Nichts in der Quelle belegt „%1“.</translation>
    </message>
    <message>
      <source>Nothing on this in: %1.</source>
      <translation>Nichts dazu in: %1.</translation>
    </message>
    <message>
      <source>Nothing was written, but the results are stored. To get them: chunkwright-cli export %1 -o PATH</source>
      <translation>Es wurde nichts geschrieben, aber die Ergebnisse sind gespeichert. Zum Abrufen: chunkwright-cli export %1 -o PFAD</translation>
    </message>
    <message>
      <source>Nothing.</source>
      <translation>Nichts.</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Zahl</translation>
    </message>
    <message>
      <source>OUTPUT/M</source>
      <translation>AUSGABE/M</translation>
    </message>
    <message>
      <source>Of that, the second reading</source>
      <translation>Davon die Zweitlesung</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Aus</translation>
    </message>
    <message>
      <source>Offline summariser</source>
      <translation>Offline-Zusammenfasser</translation>
    </message>
    <message>
      <source>Ollama</source>
      <translation>Ollama</translation>
    </message>
    <message>
      <source>On the worker “%1”: %2</source>
      <translation>Auf dem Worker „%1“: %2</translation>
    </message>
    <message>
      <source>On this computer</source>
      <translation>Auf diesem Computer</translation>
    </message>
    <message>
      <source>Once more:</source>
      <translation>Noch einmal:</translation>
    </message>
    <message>
      <source>One answer</source>
      <translation>Eine Antwort</translation>
    </message>
    <message>
      <source>One for all documents</source>
      <translation>Eine für alle Dokumente</translation>
    </message>
    <message>
      <source>One for each document</source>
      <translation>Eine pro Dokument</translation>
    </message>
    <message>
      <source>One for each record</source>
      <translation>Eine pro Datensatz</translation>
    </message>
    <message>
      <source>One summary</source>
      <translation>Eine Zusammenfassung</translation>
    </message>
    <message>
      <source>Only OpenAI, Anthropic and Gemini take batches; turn off execution.batch to pay %1 the full price.</source>
      <translation>Nur OpenAI, Anthropic und Gemini nehmen Batches an; schalten Sie execution.batch aus, um %1 den vollen Preis zu zahlen.</translation>
    </message>
    <message>
      <source>Only a translation can be written as a memory; choose another ending than .tmx.</source>
      <translation>Nur eine Übersetzung lässt sich als Übersetzungsspeicher schreiben; wählen Sie eine andere Endung als .tmx.</translation>
    </message>
    <message>
      <source>OpenAI or compatible</source>
      <translation>OpenAI oder kompatibel</translation>
    </message>
    <message>
      <source>OpenAI, Anthropic and Gemini charge half, and answer within a day. You can quit meanwhile.</source>
      <translation>OpenAI, Anthropic und Gemini berechnen die Hälfte und antworten binnen eines Tages. Sie können inzwischen beenden.</translation>
    </message>
    <message>
      <source>OpenAI’s API</source>
      <translation>API von OpenAI</translation>
    </message>
    <message>
      <source>OpenDocument text</source>
      <translation>OpenDocument-Text</translation>
    </message>
    <message>
      <source>Other languages</source>
      <translation>Weitere Sprachen</translation>
    </message>
    <message>
      <source>Other machines can reach “%1”, so clients need a token; set one in CHUNKWRIGHT_SERVE_TOKEN.</source>
      <translation>„%1“ ist für andere Rechner erreichbar, daher benötigen Clients ein Token; setzen Sie eines in CHUNKWRIGHT_SERVE_TOKEN.</translation>
    </message>
    <message>
      <source>Outage after</source>
      <translation>Ausfall nach</translation>
    </message>
    <message numerus="yes">
      <source>Outline generation failed after %Ln attempt(s); make the request more specific, or raise long_answer.outline_retries or long_answer.outline_tokens.</source>
      <translation>
        <numerusform>Das Erstellen der Gliederung ist nach %Ln Versuch fehlgeschlagen; präzisieren Sie die Anfrage, oder erhöhen Sie long_answer.outline_retries oder long_answer.outline_tokens.</numerusform>
        <numerusform>Das Erstellen der Gliederung ist nach %Ln Versuchen fehlgeschlagen; präzisieren Sie die Anfrage, oder erhöhen Sie long_answer.outline_retries oder long_answer.outline_tokens.</numerusform>
      </translation>
    </message>
    <message>
      <source>Outline length</source>
      <translation>Gliederungslänge</translation>
    </message>
    <message>
      <source>Outline retries</source>
      <translation>Wiederholungen</translation>
    </message>
    <message>
      <source>Output price</source>
      <translation>Ausgabepreis</translation>
    </message>
    <message>
      <source>Overlap</source>
      <translation>Überlappung</translation>
    </message>
    <message>
      <source>Overlap in</source>
      <translation>Überlappung in</translation>
    </message>
    <message>
      <source>Overlap in a paragraph</source>
      <translation>Überlappung im Absatz</translation>
    </message>
    <message>
      <source>Own certificate</source>
      <translation>Eigenes Zertifikat</translation>
    </message>
    <message>
      <source>PATH</source>
      <translation>PFAD</translation>
    </message>
    <message>
      <source>PDF</source>
      <translation>PDF</translation>
    </message>
    <message>
      <source>Page %1 of “%2” could not be read.</source>
      <translation>Seite %1 von „%2“ konnte nicht gelesen werden.</translation>
    </message>
    <message>
      <source>Page %1 of “%2” has no text that could be read, and is left out.</source>
      <translation>Seite %1 von „%2“ hat keinen lesbaren Text und wird ausgelassen.</translation>
    </message>
    <message>
      <source>Page %1 of “%2” was read by character recognition, which makes mistakes.</source>
      <translation>Seite %1 von „%2“ wurde per Texterkennung gelesen, die Fehler macht.</translation>
    </message>
    <message>
      <source>Page %1: %2</source>
      <translation>Seite %1: %2</translation>
    </message>
    <message>
      <source>Pages %1 of “%2” could not be read.</source>
      <translation>Die Seiten %1 von „%2“ konnten nicht gelesen werden.</translation>
    </message>
    <message>
      <source>Pages %1 of “%2” have no text that could be read, and are left out.</source>
      <translation>Die Seiten %1 von „%2“ haben keinen lesbaren Text und werden ausgelassen.</translation>
    </message>
    <message>
      <source>Pages %1 of “%2” were read by character recognition, which makes mistakes.</source>
      <translation>Die Seiten %1 von „%2“ wurden per Texterkennung gelesen, die Fehler macht.</translation>
    </message>
    <message>
      <source>Paragraph</source>
      <translation>Absatz</translation>
    </message>
    <message>
      <source>Parallel</source>
      <translation>Parallel</translation>
    </message>
    <message>
      <source>Parts that are nested deeper than the limit of %1 were not read.</source>
      <translation>Teile, die tiefer als die Grenze von %1 verschachtelt sind, wurden nicht gelesen.</translation>
    </message>
    <message>
      <source>Passages</source>
      <translation>Textstellen</translation>
    </message>
    <message numerus="yes">
      <source>Passed over %Ln file(s) of a kind that cannot be read: %1</source>
      <translation>
        <numerusform>%Ln Datei eines nicht lesbaren Typs übersprungen: %1</numerusform>
        <numerusform>%Ln Dateien eines nicht lesbaren Typs übersprungen: %1</numerusform>
      </translation>
    </message>
    <message>
      <source>Passphrase of the store:</source>
      <translation>Passphrase des Datenspeichers:</translation>
    </message>
    <message>
      <source>Password of “%1”:</source>
      <translation>Passwort für „%1“:</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>Pausiert</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Bild</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Stelle</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>Reiner Text</translation>
    </message>
    <message>
      <source>Plan an outline</source>
      <translation>Gliederung planen</translation>
    </message>
    <message>
      <source>Plans a long answer, and writes it section by section.</source>
      <translation>Plant eine lange Antwort und schreibt sie Abschnitt für Abschnitt.</translation>
    </message>
    <message>
      <source>Plans an outline only for a request whose wording asks for a long answer.</source>
      <translation>Plant eine Gliederung nur, wenn der Wortlaut der Anfrage eine lange Antwort verlangt.</translation>
    </message>
    <message>
      <source>Port %1 at %2 cannot be opened; choose a free port, and an address of this machine.</source>
      <translation>Port %1 auf %2 kann nicht geöffnet werden; wählen Sie einen freien Port und eine Adresse dieses Rechners.</translation>
    </message>
    <message>
      <source>PowerPoint presentation</source>
      <translation>PowerPoint-Präsentation</translation>
    </message>
    <message>
      <source>Precision %</source>
      <translation>Präzision %</translation>
    </message>
    <message>
      <source>Preset</source>
      <translation>Voreinstellung</translation>
    </message>
    <message>
      <source>Prints JSON.</source>
      <translation>Gibt JSON aus.</translation>
    </message>
    <message>
      <source>Prints a brief for a rewrite, which the model proposes from a sample.</source>
      <translation>Gibt Vorgaben für eine Neufassung aus, die das Modell anhand einer Stichprobe vorschlägt.</translation>
    </message>
    <message>
      <source>Prints every setting, with its default and its meaning.</source>
      <translation>Gibt jede Einstellung mit Standardwert und Bedeutung aus.</translation>
    </message>
    <message>
      <source>Prints figures instead of the chunks.</source>
      <translation>Gibt Kennzahlen statt der Chunks aus.</translation>
    </message>
    <message>
      <source>Prints the chunks as JSON Lines.</source>
      <translation>Gibt die Chunks als JSON Lines aus.</translation>
    </message>
    <message>
      <source>Prints the number of tokens.</source>
      <translation>Gibt die Anzahl der Tokens aus.</translation>
    </message>
    <message>
      <source>Prints the text that would be chunked.</source>
      <translation>Gibt den Text aus, der in Chunks geschnitten würde.</translation>
    </message>
    <message>
      <source>Prints the tokens, cost and time that a run would take.</source>
      <translation>Gibt Tokens, Kosten und Zeit aus, die ein Lauf erfordern würde.</translation>
    </message>
    <message>
      <source>Prints this help.</source>
      <translation>Gibt diese Hilfe aus.</translation>
    </message>
    <message>
      <source>Prompt template</source>
      <translation>Prompt-Vorlage</translation>
    </message>
    <message>
      <source>Proofread</source>
      <translation>Korrigieren</translation>
    </message>
    <message>
      <source>Propose a glossary</source>
      <translation>Glossar vorschlagen</translation>
    </message>
    <message>
      <source>Provider</source>
      <translation>Anbieter</translation>
    </message>
    <message>
      <source>Puts a document of any size through a language model.</source>
      <translation>Schickt ein Dokument beliebiger Größe durch ein Sprachmodell.</translation>
    </message>
    <message>
      <source>Puts costs into reports, logs and webhooks. The ledger and the budget work either way.</source>
      <translation>Nimmt Kosten in Berichte, Protokolle und Webhooks auf. Kostenjournal und Budget funktionieren unabhängig davon.</translation>
    </message>
    <message>
      <source>Puts documents through a model. With no preset or instruction, summarises.</source>
      <translation>Schickt Dokumente durch ein Modell. Fasst ohne Voreinstellung oder Anweisung zusammen.</translation>
    </message>
    <message>
      <source>Puts timings into reports, logs and webhooks.</source>
      <translation>Nimmt Zeiten in Berichte, Protokolle und Webhooks auf.</translation>
    </message>
    <message>
      <source>Puts token usage into reports, logs and webhooks.</source>
      <translation>Nimmt den Tokenverbrauch in Berichte, Protokolle und Webhooks auf.</translation>
    </message>
    <message>
      <source>Qt translation</source>
      <translation>Qt-Übersetzung</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>Qualität</translation>
    </message>
    <message>
      <source>Questions for %1</source>
      <translation>Fragen zu %1</translation>
    </message>
    <message>
      <source>Queue</source>
      <translation>Warteschlange</translation>
    </message>
    <message>
      <source>Quick, with no model</source>
      <translation>Schnell, ohne Modell</translation>
    </message>
    <message>
      <source>Quotation marks round the answer were taken off.</source>
      <translation>Anführungszeichen um die Antwort wurden entfernt.</translation>
    </message>
    <message>
      <source>Quote</source>
      <translation>Zitat</translation>
    </message>
    <message>
      <source>Quotes</source>
      <translation>Zitate</translation>
    </message>
    <message>
      <source>Read</source>
      <translation>Lesen</translation>
    </message>
    <message>
      <source>Read everything</source>
      <translation>Alles lesen</translation>
    </message>
    <message>
      <source>Read scanned pages</source>
      <translation>Gescannte Seiten lesen</translation>
    </message>
    <message>
      <source>Reading was cancelled.</source>
      <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
      <source>Reading “%1” was cancelled.</source>
      <translation>Das Lesen von „%1“ wurde abgebrochen.</translation>
    </message>
    <message>
      <source>Reads pictures, and the pages of a PDF that have no text, with Tesseract, where it is installed.</source>
      <translation>Liest Bilder und PDF-Seiten ohne Text mit Tesseract, wo es installiert ist.</translation>
    </message>
    <message>
      <source>Reads questions with the quotes that answer them from CSV.</source>
      <translation>Liest Fragen mit den Zitaten, die sie beantworten, aus CSV.</translation>
    </message>
    <message>
      <source>Reads settings from a JSON file.</source>
      <translation>Liest Einstellungen aus einer JSON-Datei.</translation>
    </message>
    <message>
      <source>Reads terms for a rewrite from CSV or TBX.</source>
      <translation>Liest Begriffe für eine Neufassung aus CSV oder TBX.</translation>
    </message>
    <message>
      <source>Reads what holds for the whole of a rewrite from a text file.</source>
      <translation>Liest aus einer Textdatei, was für die ganze Neufassung gilt.</translation>
    </message>
    <message>
      <source>Reads what to extract from a JSON Schema of one record.</source>
      <translation>Liest die zu extrahierenden Felder aus dem JSON-Schema eines Datensatzes.</translation>
    </message>
    <message>
      <source>Reasoning effort</source>
      <translation>Reasoning-Aufwand</translation>
    </message>
    <message>
      <source>Recall %</source>
      <translation>Recall %</translation>
    </message>
    <message>
      <source>Reflowed on new pages</source>
      <translation>Auf neuen Seiten umbrochen</translation>
    </message>
    <message>
      <source>Remove headers and navigation</source>
      <translation>Kopfzeilen und Navigation entfernen</translation>
    </message>
    <message>
      <source>Replaces the whole prompt of each chunk, but not of merges. {{instruction}}, {{context}} and {{text}} are filled in.</source>
      <translation>Ersetzt den gesamten Prompt jedes Chunks, nicht aber den von Zusammenführungen. {{instruction}}, {{context}} und {{text}} werden ausgefüllt.</translation>
    </message>
    <message>
      <source>Report costs</source>
      <translation>Kosten melden</translation>
    </message>
    <message>
      <source>Report latency</source>
      <translation>Latenz melden</translation>
    </message>
    <message>
      <source>Report tokens</source>
      <translation>Tokens melden</translation>
    </message>
    <message>
      <source>Requests</source>
      <translation>Anfragen</translation>
    </message>
    <message>
      <source>Requests a minute</source>
      <translation>Anfragen pro Minute</translation>
    </message>
    <message>
      <source>Requests at once</source>
      <translation>Anfragen gleichzeitig</translation>
    </message>
    <message>
      <source>Requests from web pages are refused.</source>
      <translation>Anfragen von Webseiten werden abgelehnt.</translation>
    </message>
    <message>
      <source>Requests with estimated tokens</source>
      <translation>Anfragen mit geschätzten Tokens</translation>
    </message>
    <message>
      <source>Requests with no price</source>
      <translation>Anfragen ohne Preis</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Resumed</source>
      <translation>Fortgesetzt</translation>
    </message>
    <message>
      <source>Retrieval</source>
      <translation>Abruf</translation>
    </message>
    <message>
      <source>Retrieve</source>
      <translation>Abrufen</translation>
    </message>
    <message>
      <source>Retrieved:</source>
      <translation>Abgerufen:</translation>
    </message>
    <message>
      <source>Reuse answers</source>
      <translation>Antworten wiederverwenden</translation>
    </message>
    <message>
      <source>Reused from earlier runs</source>
      <translation>Aus früheren Läufen wiederverwendet</translation>
    </message>
    <message>
      <source>Rewrite the text</source>
      <translation>Text neu fassen</translation>
    </message>
    <message>
      <source>Rolling summary</source>
      <translation>Laufende Zusammenfassung</translation>
    </message>
    <message>
      <source>Room for reasoning</source>
      <translation>Platz für Reasoning</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Zeile</translation>
    </message>
    <message>
      <source>Row %1 of “%2” lacks a question, or a quote that can be read; complete or delete it.</source>
      <translation>In Zeile %1 von „%2“ fehlt eine Frage oder ein lesbares Zitat; ergänzen oder löschen Sie sie.</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Zeilen</translation>
    </message>
    <message>
      <source>Running</source>
      <translation>Läuft</translation>
    </message>
    <message>
      <source>Runs a file before those with a lower number. The default is 0.</source>
      <translation>Führt eine Datei vor denen mit niedrigerer Zahl aus. Standard ist 0.</translation>
    </message>
    <message>
      <source>SIZE</source>
      <translation>GRÖSSE</translation>
    </message>
    <message>
      <source>SRT subtitles</source>
      <translation>SRT-Untertitel</translation>
    </message>
    <message>
      <source>STATUS</source>
      <translation>STATUS</translation>
    </message>
    <message>
      <source>Scores chunk settings by how well a search finds known answers.</source>
      <translation>Bewertet Chunk-Einstellungen danach, wie gut eine Suche bekannte Antworten findet.</translation>
    </message>
    <message>
      <source>Scoring needs questions; name a CSV file with --questions, or have the model write one with “questions”.</source>
      <translation>Die Bewertung braucht Fragen; nennen Sie eine CSV-Datei mit --questions oder lassen Sie das Modell mit „questions“ eine schreiben.</translation>
    </message>
    <message>
      <source>Scoring was cancelled.</source>
      <translation>Die Bewertung wurde abgebrochen.</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <source>Search by</source>
      <translation>Suche über</translation>
    </message>
    <message>
      <source>Search distance</source>
      <translation>Suchweite</translation>
    </message>
    <message>
      <source>Second reading</source>
      <translation>Zweitlesung</translation>
    </message>
    <message>
      <source>Second reading of chunk %1</source>
      <translation>Zweitlesung von Chunk %1</translation>
    </message>
    <message>
      <source>Section %1</source>
      <translation>Abschnitt %1</translation>
    </message>
    <message>
      <source>Section length</source>
      <translation>Abschnittslänge</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>Abschnitte</translation>
    </message>
    <message>
      <source>See “chunkwright-cli %1 --help”.</source>
      <translation>Siehe „chunkwright-cli %1 --help“.</translation>
    </message>
    <message>
      <source>Semantic</source>
      <translation>Semantisch</translation>
    </message>
    <message>
      <source>Send overlap as</source>
      <translation>Überlappung als</translation>
    </message>
    <message>
      <source>Sends the end of the answer before, so the chunks of a document run one after another.</source>
      <translation>Sendet das Ende der vorherigen Antwort mit; die Chunks eines Dokuments laufen daher nacheinander.</translation>
    </message>
    <message>
      <source>Sends the requests as a batch, at half the price.</source>
      <translation>Sendet die Anfragen als Batch, zum halben Preis.</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>Satz</translation>
    </message>
    <message>
      <source>Sequential</source>
      <translation>Sequenziell</translation>
    </message>
    <message>
      <source>Server</source>
      <translation>Server</translation>
    </message>
    <message>
      <source>Session %1 is in use by another window or command; close it there first.</source>
      <translation>Sitzung %1 wird von einem anderen Fenster oder Befehl verwendet; schließen Sie sie zuerst dort.</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>Settings must be a JSON object; put them between { and }.</source>
      <translation>Einstellungen müssen ein JSON-Objekt sein; setzen Sie sie zwischen { und }.</translation>
    </message>
    <message>
      <source>Several languages need a folder for their results; name one that can be written with -o.</source>
      <translation>Mehrere Sprachen brauchen einen Ordner für ihre Ergebnisse; nennen Sie mit -o einen beschreibbaren.</translation>
    </message>
    <message>
      <source>Several sessions start with “%1”; give more of the id.</source>
      <translation>Mehrere Sitzungen beginnen mit „%1“; geben Sie mehr Zeichen der ID an.</translation>
    </message>
    <message>
      <source>Shortest answer</source>
      <translation>Kürzeste Antwort</translation>
    </message>
    <message>
      <source>Show the last answer</source>
      <translation>Letzte Antwort mitsenden</translation>
    </message>
    <message>
      <source>Simplified Chinese (GB18030)</source>
      <translation>Chinesisch, vereinfacht (GB18030)</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Size in</source>
      <translation>Größe in</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>Übersprungen</translation>
    </message>
    <message>
      <source>Slow down when limited</source>
      <translation>Bei Ratenlimit drosseln</translation>
    </message>
    <message>
      <source>Smallest last chunk</source>
      <translation>Min. letzter Chunk</translation>
    </message>
    <message numerus="yes">
      <source>Some formatting did not come back in %Ln block(s), starting with “%1”.</source>
      <translation>
        <numerusform>In %Ln Block ging Formatierung verloren, beginnend mit „%1“.</numerusform>
        <numerusform>In %Ln Blöcken ging Formatierung verloren, beginnend mit „%1“.</numerusform>
      </translation>
    </message>
    <message>
      <source>Some of OpenAI’s models are offered only through Responses.</source>
      <translation>Manche Modelle von OpenAI gibt es nur über Responses.</translation>
    </message>
    <message>
      <source>Some of its targets are in “%1” already; translate into that language, or export the job again for the other.</source>
      <translation>Einige Zieltexte sind schon in „%1“; übersetzen Sie in diese Sprache oder exportieren Sie den Auftrag für die andere neu.</translation>
    </message>
    <message>
      <source>Some of its text is embedded in another format, so a rewrite cannot go back into it; save it again in Word first.</source>
      <translation>Ein Teil des Textes ist in einem anderen Format eingebettet, daher kann eine Neufassung nicht in die Datei zurück; speichern Sie sie zuerst in Word neu.</translation>
    </message>
    <message>
      <source>Some steps are still to be run; resume to finish them.</source>
      <translation>Einige Schritte stehen noch aus; setzen Sie den Lauf fort, um sie abzuschließen.</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <source>Source code</source>
      <translation>Quellcode</translation>
    </message>
    <message>
      <source>Spend at most</source>
      <translation>Kostenlimit</translation>
    </message>
    <message>
      <source>Spent</source>
      <translation>Ausgegeben</translation>
    </message>
    <message>
      <source>Spot cut-off answers</source>
      <translation>Abgeschnittenes erkennen</translation>
    </message>
    <message>
      <source>Standard output could not be written (%1); send it somewhere else.</source>
      <translation>In die Standardausgabe konnte nicht geschrieben werden (%1); leiten Sie sie um.</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Gestartet</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Zustand</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Status</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>Gestoppt</translation>
    </message>
    <message>
      <source>Stopping</source>
      <translation>Wird gestoppt</translation>
    </message>
    <message>
      <source>Storage</source>
      <translation>Speicherung</translation>
    </message>
    <message>
      <source>Storage error</source>
      <translation>Speicherfehler</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Strategie</translation>
    </message>
    <message>
      <source>Structured output</source>
      <translation>Strukturierte Ausgabe</translation>
    </message>
    <message>
      <source>SubStation subtitles</source>
      <translation>SubStation-Untertitel</translation>
    </message>
    <message>
      <source>Subject</source>
      <translation>Thema</translation>
    </message>
    <message>
      <source>Summaries and rough drafts, on an older computer</source>
      <translation>Zusammenfassungen und Entwürfe, auf älteren Computern</translation>
    </message>
    <message>
      <source>Summaries by</source>
      <translation>Zusammenfassen mit</translation>
    </message>
    <message>
      <source>Summarise</source>
      <translation>Zusammenfassen</translation>
    </message>
    <message>
      <source>Summary of chunk %1</source>
      <translation>Zusammenfassung von Chunk %1</translation>
    </message>
    <message>
      <source>TASK</source>
      <translation>AUFGABE</translation>
    </message>
    <message>
      <source>TEXT</source>
      <translation>TEXT</translation>
    </message>
    <message>
      <source>TITLE</source>
      <translation>TITEL</translation>
    </message>
    <message>
      <source>TLS with the broker at %1 failed (%2); check its name, execution.broker.ca_file and execution.broker.certificate_file.</source>
      <translation>TLS mit dem Broker bei %1 ist fehlgeschlagen (%2); prüfen Sie seinen Namen, execution.broker.ca_file und execution.broker.certificate_file.</translation>
    </message>
    <message>
      <source>TMX files, one to a line. Exact matches are taken from them, and near ones are shown to the model.</source>
      <translation>TMX-Dateien, eine je Zeile. Genaue Treffer werden übernommen, ähnliche dem Modell gezeigt.</translation>
    </message>
    <message>
      <source>Takes a stored answer for the same text, task and model instead of paying again.</source>
      <translation>Verwendet bei gleichem Text, gleicher Aufgabe und gleichem Modell eine gespeicherte Antwort, statt erneut zu zahlen.</translation>
    </message>
    <message>
      <source>Takes approved translations from TMX. It can be given several times.</source>
      <translation>Übernimmt freigegebene Übersetzungen aus TMX. Kann mehrmals angegeben werden.</translation>
    </message>
    <message>
      <source>Takes back the changes in a table for a reviewer.</source>
      <translation>Übernimmt die Änderungen aus einer Tabelle zur Durchsicht.</translation>
    </message>
    <message>
      <source>Takes the most recent session.</source>
      <translation>Verwendet die neueste Sitzung.</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Aufgabe</translation>
    </message>
    <message>
      <source>Tells of every answer and every retry.</source>
      <translation>Meldet jede Antwort und jede Wiederholung.</translation>
    </message>
    <message>
      <source>Temperature</source>
      <translation>Temperatur</translation>
    </message>
    <message>
      <source>Terms for a rewrite, as CSV: the term, what to write for it, and a note such as a gender.</source>
      <translation>Begriffe für eine Neufassung, als CSV: der Begriff, seine Wiedergabe und eine Anmerkung, etwa das Genus.</translation>
    </message>
    <message>
      <source>Tesseract could not read the picture: %1</source>
      <translation>Tesseract konnte das Bild nicht lesen: %1</translation>
    </message>
    <message>
      <source>Tesseract failed (%1).</source>
      <translation>Tesseract ist fehlgeschlagen (%1).</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>Thai (windows-874)</source>
      <translation>Thai (windows-874)</translation>
    </message>
    <message>
      <source>That attempt answered a part that has since been cut differently; pick another.</source>
      <translation>Dieser Versuch galt einem Teil, der inzwischen anders geschnitten wurde; wählen Sie einen anderen.</translation>
    </message>
    <message>
      <source>That attempt lacks some of the blocks; pick another.</source>
      <translation>Diesem Versuch fehlen einige Blöcke; wählen Sie einen anderen.</translation>
    </message>
    <message>
      <source>That is not LiteLLM’s table of prices; the catalogue stays as it is.</source>
      <translation>Das ist nicht die Preistabelle von LiteLLM; der Katalog bleibt, wie er ist.</translation>
    </message>
    <message>
      <source>That is not the passphrase of the store; give the right one.</source>
      <translation>Das ist nicht die Passphrase des Datenspeichers; geben Sie die richtige an.</translation>
    </message>
    <message>
      <source>The API key for %1 holds a space, a line break or another character that no key has; copy it again into the window or into %2.</source>
      <translation>Der API-Schlüssel für %1 enthält ein Leerzeichen, einen Zeilenumbruch oder ein anderes Zeichen, das in keinem Schlüssel vorkommt; kopieren Sie ihn erneut ins Fenster oder in %2.</translation>
    </message>
    <message>
      <source>The Host header does not name this server; call it by its address.</source>
      <translation>Der Host-Header nennt nicht diesen Server; rufen Sie ihn über seine Adresse auf.</translation>
    </message>
    <message>
      <source>The account at %1 has no credit or quota left (%2); add some or wait for it, then resume.</source>
      <translation>Das Konto bei %1 hat kein Guthaben oder Kontingent mehr (%2); stocken Sie es auf oder warten Sie, und setzen Sie den Lauf dann fort.</translation>
    </message>
    <message>
      <source>The address to listen on. Any but loopback needs CHUNKWRIGHT_SERVE_TOKEN.</source>
      <translation>Die Adresse, auf der der Server lauscht. Jede außer Loopback erfordert CHUNKWRIGHT_SERVE_TOKEN.</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>Antwort</translation>
    </message>
    <message>
      <source>The answer cites %1, from which it had no note.</source>
      <translation>Die Antwort verweist auf %1, obwohl ihr dazu keine Notiz vorlag.</translation>
    </message>
    <message>
      <source>The answer does not fit the fields: %1.</source>
      <translation>Die Antwort passt nicht zu den Feldern: %1.</translation>
    </message>
    <message>
      <source>The answer does not follow on from the one before as its source does.</source>
      <translation>Die Antwort schließt nicht so an die vorherige an wie ihre Quelle.</translation>
    </message>
    <message>
      <source>The answer for “%1” gives %2 another sign.</source>
      <translation>Die Antwort zu „%1“ gibt %2 ein anderes Vorzeichen.</translation>
    </message>
    <message>
      <source>The answer for “%1” has another month for %2.</source>
      <translation>Die Antwort zu „%1“ nennt für %2 einen anderen Monat.</translation>
    </message>
    <message>
      <source>The answer for “%1” lacks numbers of its source: %2.</source>
      <translation>Der Antwort zu „%1“ fehlen Zahlen ihrer Quelle: %2.</translation>
    </message>
    <message>
      <source>The answer for “%1” seems to be in %2.</source>
      <translation>Die Antwort zu „%1“ scheint in einer anderen Sprache zu sein: %2.</translation>
    </message>
    <message>
      <source>The answer gives values of one record for another.</source>
      <translation>Die Antwort nennt Werte eines Datensatzes für einen anderen.</translation>
    </message>
    <message>
      <source>The answer has %1% of the length that was asked for.</source>
      <translation>Die Antwort hat %1 % der verlangten Länge.</translation>
    </message>
    <message numerus="yes">
      <source>The answer has %Ln line(s), where its source has %1.</source>
      <translation>
        <numerusform>Die Antwort hat %Ln Zeile, ihre Quelle dagegen %1.</numerusform>
        <numerusform>Die Antwort hat %Ln Zeilen, ihre Quelle dagegen %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The answer has %Ln record(s), where the table has %1 for this text.</source>
      <translation>
        <numerusform>Die Antwort hat %Ln Datensatz, die Tabelle hat für diesen Text %1.</numerusform>
        <numerusform>Die Antwort hat %Ln Datensätze, die Tabelle hat für diesen Text %1.</numerusform>
      </translation>
    </message>
    <message>
      <source>The answer has lost or moved speakers or times: %1.</source>
      <translation>In der Antwort wurden Sprecher oder Zeiten weggelassen oder verschoben: %1.</translation>
    </message>
    <message>
      <source>The answer is %1% as long as its source.</source>
      <translation>Die Antwort hat %1 % der Länge ihrer Quelle.</translation>
    </message>
    <message>
      <source>The answer is empty.</source>
      <translation>Die Antwort ist leer.</translation>
    </message>
    <message>
      <source>The answer is larger than the broker’s limit of %1 bytes a message; raise max_payload there, or lower chunking.size.</source>
      <translation>Die Antwort überschreitet die Grenze des Brokers von %1 Bytes je Nachricht; erhöhen Sie dort max_payload, oder verringern Sie chunking.size.</translation>
    </message>
    <message>
      <source>The answer is longer than quality.max_output_length, which is %1 characters.</source>
      <translation>Die Antwort ist länger als quality.max_output_length (%1 Zeichen).</translation>
    </message>
    <message numerus="yes">
      <source>The answer is missing for %Ln more chunk(s).</source>
      <translation>
        <numerusform>Die Antwort fehlt für %Ln weiteren Chunk.</numerusform>
        <numerusform>Die Antwort fehlt für %Ln weitere Chunks.</numerusform>
      </translation>
    </message>
    <message>
      <source>The answer is only %1% as long as its source.</source>
      <translation>Die Antwort hat nur %1 % der Länge ihrer Quelle.</translation>
    </message>
    <message>
      <source>The answer lacks the glossary’s %1.</source>
      <translation>In der Antwort fehlt aus dem Glossar: %1.</translation>
    </message>
    <message>
      <source>The answer reads like an error message: “%1”</source>
      <translation>Die Antwort liest sich wie eine Fehlermeldung: „%1“</translation>
    </message>
    <message>
      <source>The answer repeats a part of the prompt.</source>
      <translation>Die Antwort wiederholt einen Teil des Prompts.</translation>
    </message>
    <message>
      <source>The answer repeats itself where the source does not.</source>
      <translation>Die Antwort wiederholt sich, wo die Quelle es nicht tut.</translation>
    </message>
    <message>
      <source>The answer seems to have more than its source in “%1”.</source>
      <translation>Die Antwort scheint in „%1“ mehr zu enthalten als ihre Quelle.</translation>
    </message>
    <message>
      <source>The answer stops in the middle of a sentence, before the end of its source.</source>
      <translation>Die Antwort endet mitten im Satz, vor dem Ende ihrer Quelle.</translation>
    </message>
    <message>
      <source>The answer was cut off at the output limit.</source>
      <translation>Die Antwort wurde am Ausgabelimit abgeschnitten.</translation>
    </message>
    <message>
      <source>The answer was cut off at “%1”; check whether a space belongs there.</source>
      <translation>Die Antwort wurde bei „%1“ abgeschnitten; prüfen Sie, ob dort ein Leerzeichen hingehört.</translation>
    </message>
    <message>
      <source>The answer “%1” is not valid JSON: %2.</source>
      <translation>Die Antwort „%1“ ist kein gültiges JSON: %2.</translation>
    </message>
    <message>
      <source>The answer “%1” is shorter than quality.min_output_length.</source>
      <translation>Die Antwort „%1“ ist kürzer als quality.min_output_length.</translation>
    </message>
    <message>
      <source>The answer “%1” is unlike its source, so the original was kept.</source>
      <translation>Die Antwort „%1“ ähnelt ihrer Quelle nicht, daher wurde das Original beibehalten.</translation>
    </message>
    <message>
      <source>The batch at %1 expired before this request’s turn; try again.</source>
      <translation>Der Batch bei %1 lief ab, bevor diese Anfrage an der Reihe war; versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The batch did not reach the provider; try again.</source>
      <translation>Der Batch hat den Anbieter nicht erreicht; versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The batch has ended, but not all of its answers can be read; resume later, or cancel it to keep those that can.</source>
      <translation>Der Batch ist beendet, aber nicht alle Antworten sind lesbar; setzen Sie später fort, oder brechen Sie ihn ab, um die lesbaren zu behalten.</translation>
    </message>
    <message>
      <source>The batch was cancelled.</source>
      <translation>Der Batch wurde abgebrochen.</translation>
    </message>
    <message>
      <source>The batch was not taken. %1</source>
      <translation>Der Batch wurde nicht angenommen. %1</translation>
    </message>
    <message>
      <source>The block “%1” came back empty, so the original was kept.</source>
      <translation>Der Block „%1“ kam leer zurück, daher wurde das Original beibehalten.</translation>
    </message>
    <message>
      <source>The block “%1” did not come back under its marker.</source>
      <translation>Der Block „%1“ kam nicht unter seiner Marke zurück.</translation>
    </message>
    <message>
      <source>The body did not arrive whole; send it again.</source>
      <translation>Der Body ist unvollständig angekommen; senden Sie ihn erneut.</translation>
    </message>
    <message>
      <source>The body has more than %1 bytes; shorten it, or raise server.max_body_bytes.</source>
      <translation>Der Body hat mehr als %1 Bytes; kürzen Sie ihn, oder erhöhen Sie server.max_body_bytes.</translation>
    </message>
    <message>
      <source>The body is a form; send JSON.</source>
      <translation>Der Body ist ein Formular; senden Sie JSON.</translation>
    </message>
    <message>
      <source>The body is not valid JSON: %1.</source>
      <translation>Der Body ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
      <source>The book’s part “%1” is not text, and was not read.</source>
      <translation>Der Buchteil „%1“ ist kein Text und wurde nicht gelesen.</translation>
    </message>
    <message>
      <source>The broker at %1 cannot keep the queue (%2); check its JetStream settings.</source>
      <translation>Der Broker bei %1 kann die Warteschlange nicht führen (%2); prüfen Sie seine JetStream-Einstellungen.</translation>
    </message>
    <message>
      <source>The broker at %1 forbids a subject (%2); permit this user “chunkwright.&gt;” and “$JS.&gt;”.</source>
      <translation>Der Broker bei %1 verbietet ein Subject (%2); erlauben Sie diesem Benutzer „chunkwright.&gt;“ und „$JS.&gt;“.</translation>
    </message>
    <message>
      <source>The broker at %1 has no JetStream; start it as “nats-server -js”.</source>
      <translation>Der Broker bei %1 hat kein JetStream; starten Sie ihn als „nats-server -js“.</translation>
    </message>
    <message>
      <source>The broker at %1 offers no TLS; turn it on there.</source>
      <translation>Der Broker bei %1 bietet kein TLS an; schalten Sie es dort ein.</translation>
    </message>
    <message>
      <source>The broker at %1 refused the credentials; set CHUNKWRIGHT_QUEUE_USER and CHUNKWRIGHT_QUEUE_PASSWORD, CHUNKWRIGHT_QUEUE_TOKEN, or execution.broker.credentials_file.</source>
      <translation>Der Broker bei %1 hat die Zugangsdaten abgelehnt; setzen Sie CHUNKWRIGHT_QUEUE_USER und CHUNKWRIGHT_QUEUE_PASSWORD, CHUNKWRIGHT_QUEUE_TOKEN oder execution.broker.credentials_file.</translation>
    </message>
    <message>
      <source>The broker has been away for %1: %2</source>
      <translation>Der Broker ist seit %1 nicht erreichbar: %2</translation>
    </message>
    <message>
      <source>The broker is back.</source>
      <translation>Der Broker ist wieder da.</translation>
    </message>
    <message>
      <source>The budget of %1 is reached, as up to %2 is spent and the next request could cost %3; raise budget.max_cost_usd and resume.</source>
      <translation>Das Budget von %1 ist erreicht, da bis zu %2 ausgegeben sind und die nächste Anfrage %3 kosten könnte; erhöhen Sie budget.max_cost_usd und setzen Sie den Lauf fort.</translation>
    </message>
    <message>
      <source>The cheapest that is not measurably worse than the best: %1</source>
      <translation>Die günstigste, die nicht messbar schlechter ist als die beste: %1</translation>
    </message>
    <message>
      <source>The chunk size is too small for the character U+%1, which takes %2 tokens; raise chunking.size.</source>
      <translation>Die Chunk-Größe ist zu klein für das Zeichen U+%1, das %2 Tokens belegt; erhöhen Sie chunking.size.</translation>
    </message>
    <message>
      <source>The chunk size leaves no room for any text; raise chunking.size.</source>
      <translation>Die Chunk-Größe lässt keinen Platz für Text; erhöhen Sie chunking.size.</translation>
    </message>
    <message>
      <source>The chunk with what was missed came in place %1.</source>
      <translation>Der Chunk mit dem Verfehlten kam auf Platz %1.</translation>
    </message>
    <message>
      <source>The chunk would be over the limit; end it earlier, or raise the size.</source>
      <translation>Der Chunk läge über dem Limit; beenden Sie ihn früher, oder erhöhen Sie die Größe.</translation>
    </message>
    <message>
      <source>The comments of reviewers stay in their own words.</source>
      <translation>Die Kommentare der Prüfenden bleiben in ihrem eigenen Wortlaut.</translation>
    </message>
    <message>
      <source>The connection to the broker at %1 broke.</source>
      <translation>Die Verbindung zum Broker bei %1 ist abgerissen.</translation>
    </message>
    <message>
      <source>The connection “%1” does not go with the provider “%2”; reset model.connection or model.provider.</source>
      <translation>Die Verbindung „%1“ passt nicht zum Anbieter „%2“; setzen Sie model.connection oder model.provider zurück.</translation>
    </message>
    <message>
      <source>The correction of “%1” adds or takes away a negation.</source>
      <translation>Die Korrektur von „%1“ fügt eine Verneinung hinzu oder entfernt eine.</translation>
    </message>
    <message>
      <source>The correction of “%1” changes what must or may be done.</source>
      <translation>Die Korrektur von „%1“ ändert, was getan werden muss oder darf.</translation>
    </message>
    <message>
      <source>The correction of “%1” has lost the name “%2”.</source>
      <translation>In der Korrektur von „%1“ fehlt der Name „%2“.</translation>
    </message>
    <message>
      <source>The data behind a chart keeps its old labels, which come back if that data is edited.</source>
      <translation>Die Daten hinter einem Diagramm behalten ihre alten Beschriftungen, die zurückkehren, wenn diese Daten bearbeitet werden.</translation>
    </message>
    <message>
      <source>The disk that holds the store “%1” is full; free some space, then resume.</source>
      <translation>Der Datenträger mit dem Datenspeicher „%1“ ist voll; geben Sie Platz frei und setzen Sie den Lauf dann fort.</translation>
    </message>
    <message>
      <source>The document gives different values for %1.</source>
      <translation>Das Dokument nennt verschiedene Werte für %1.</translation>
    </message>
    <message>
      <source>The document has tracked changes. Its translation has them all accepted.</source>
      <translation>Das Dokument hat nachverfolgte Änderungen. In der Übersetzung sind alle angenommen.</translation>
    </message>
    <message>
      <source>The documents have no words to ask about.</source>
      <translation>Die Dokumente enthalten keine Wörter, nach denen man fragen könnte.</translation>
    </message>
    <message>
      <source>The download does not have the hub’s checksum, and was deleted; try again.</source>
      <translation>Der Download hat nicht die Prüfsumme des Hubs und wurde gelöscht; versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The download is paused.</source>
      <translation>Der Download ist angehalten.</translation>
    </message>
    <message>
      <source>The earlier answer was kept: %1</source>
      <translation>Die frühere Antwort wurde beibehalten: %1</translation>
    </message>
    <message>
      <source>The embedding model. If empty, the catalogue’s default for a hosted service.</source>
      <translation>Das Einbettungsmodell. Wenn leer, die Vorgabe des Katalogs für einen gehosteten Dienst.</translation>
    </message>
    <message numerus="yes">
      <source>The exported report lists %Ln more.</source>
      <translation>
        <numerusform>Der exportierte Bericht nennt %Ln weiteren Punkt.</numerusform>
        <numerusform>Der exportierte Bericht nennt %Ln weitere Punkte.</numerusform>
      </translation>
    </message>
    <message>
      <source>The field in which a server that is compatible with OpenAI takes the output limit.</source>
      <translation>Das Feld, in dem ein OpenAI-kompatibler Server das Ausgabelimit erwartet.</translation>
    </message>
    <message>
      <source>The file could not be packed; export it in another format.</source>
      <translation>Die Datei konnte nicht gepackt werden; exportieren Sie sie in ein anderes Format.</translation>
    </message>
    <message>
      <source>The file is cut off in the times of its last cue.</source>
      <translation>Die Datei bricht in den Zeitangaben ihres letzten Untertitels ab.</translation>
    </message>
    <message>
      <source>The folder “%1” could not be made; choose another place.</source>
      <translation>Der Ordner „%1“ konnte nicht erstellt werden; wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
      <source>The folder “%1” could not be made; set storage.base_path to a writable place.</source>
      <translation>Der Ordner „%1“ konnte nicht erstellt werden; setzen Sie storage.base_path auf einen beschreibbaren Ort.</translation>
    </message>
    <message>
      <source>The folder “%1” is not empty; choose a new or empty one.</source>
      <translation>Der Ordner „%1“ ist nicht leer; wählen Sie einen neuen oder leeren.</translation>
    </message>
    <message>
      <source>The format of results that go to a folder. The usual one is that of the source for a rewrite, and otherwise Markdown.</source>
      <translation>Das Format von Ergebnissen, die in einen Ordner geschrieben werden. Üblich ist bei einer Neufassung das der Quelle, sonst Markdown.</translation>
    </message>
    <message>
      <source>The glossary does not say which of the languages it is for; head each column with its language.</source>
      <translation>Das Glossar sagt nicht, für welche der Sprachen es gilt; überschreiben Sie jede Spalte mit ihrer Sprache.</translation>
    </message>
    <message>
      <source>The glossary has both “%2” and “%3” for “%1”; give each a note that says when it applies, or write “%2/%3” to allow either.</source>
      <translation>Das Glossar hat für „%1“ sowohl „%2“ als auch „%3“; notieren Sie zu jedem, wann es gilt, oder schreiben Sie „%2/%3“, um beides zu erlauben.</translation>
    </message>
    <message>
      <source>The glossary has no term for %1; add a column for it, or leave the glossary out.</source>
      <translation>Das Glossar hat keinen Begriff für %1; fügen Sie eine Spalte dafür hinzu oder lassen Sie das Glossar weg.</translation>
    </message>
    <message>
      <source>The headers of the columns of a CSV table that are translated or proofread, with commas between them.</source>
      <translation>Die Überschriften der Spalten einer CSV-Tabelle, die übersetzt oder korrigiert werden, durch Kommas getrennt.</translation>
    </message>
    <message>
      <source>The key for %1</source>
      <translation>Der Schlüssel für %1</translation>
    </message>
    <message>
      <source>The kinds of boundary to cut at, best first.</source>
      <translation>Die Arten von Grenzen, an denen geschnitten wird, die beste zuerst.</translation>
    </message>
    <message>
      <source>The language of “%1” could not be told; name it with --language.</source>
      <translation>Die Sprache von „%1“ ließ sich nicht erkennen; nennen Sie sie mit --language.</translation>
    </message>
    <message>
      <source>The language to write the result in.</source>
      <translation>Die Sprache, in der das Ergebnis geschrieben wird.</translation>
    </message>
    <message>
      <source>The language to write the result in. A translation can have several.</source>
      <translation>Die Sprache des Ergebnisses. Eine Übersetzung kann mehrere haben.</translation>
    </message>
    <message>
      <source>The last batch was not taken. %1</source>
      <translation>Der letzte Batch wurde nicht angenommen. %1</translation>
    </message>
    <message>
      <source>The last chunk has no next one; select the chunk before it.</source>
      <translation>Auf den letzten Chunk folgt keiner; wählen Sie den Chunk davor.</translation>
    </message>
    <message>
      <source>The least important events that are logged.</source>
      <translation>Die niedrigste Stufe, ab der Ereignisse protokolliert werden.</translation>
    </message>
    <message>
      <source>The length of a summary or an answer.</source>
      <translation>Die Länge einer Zusammenfassung oder einer Antwort.</translation>
    </message>
    <message>
      <source>The length was lowered to %1 words to fit the model.</source>
      <translation>Die Länge wurde passend zum Modell auf %1 Wörter gesenkt.</translation>
    </message>
    <message>
      <source>The library for PDF files could not be loaded (%1); install the program again.</source>
      <translation>Die Bibliothek für PDF-Dateien konnte nicht geladen werden (%1); installieren Sie das Programm erneut.</translation>
    </message>
    <message>
      <source>The longest wait between attempts, unless the provider asks for more.</source>
      <translation>Die längste Wartezeit zwischen Versuchen, sofern der Anbieter keine längere verlangt.</translation>
    </message>
    <message>
      <source>The memory has no translation into %1.</source>
      <translation>Der Übersetzungsspeicher hat keine Übersetzung für %1.</translation>
    </message>
    <message>
      <source>The memory needs a file; name it with -o, such as -o memory.tmx.</source>
      <translation>Der Übersetzungsspeicher braucht eine Datei; nennen Sie sie mit -o, etwa -o memory.tmx.</translation>
    </message>
    <message>
      <source>The model at %1 stopped before it had finished (%2); try again.</source>
      <translation>Das Modell bei %1 hat vorzeitig aufgehört (%2); versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The model catalogue “%1” cannot be used (%2); correct or remove it.</source>
      <translation>Der Modellkatalog „%1“ ist nicht verwendbar (%2); korrigieren oder entfernen Sie ihn.</translation>
    </message>
    <message>
      <source>The model could not be fetched from %1 (%2); try again, and the download goes on where it stopped.</source>
      <translation>Das Modell ließ sich nicht von %1 holen (%2); versuchen Sie es erneut, dann geht der Download an derselben Stelle weiter.</translation>
    </message>
    <message>
      <source>The model declined: “%1”</source>
      <translation>Das Modell hat abgelehnt: „%1“</translation>
    </message>
    <message>
      <source>The model is not downloaded yet; get it under “Connect a model”, or with “chunkwright-cli download”.</source>
      <translation>Das Modell ist noch nicht heruntergeladen; holen Sie es unter „Modell verbinden“ oder mit „chunkwright-cli download“.</translation>
    </message>
    <message>
      <source>The model needs %1 more in “%2”, where %3 are free; make room and try again.</source>
      <translation>Das Modell braucht noch %1 in „%2“, wo %3 frei sind; schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message numerus="yes">
      <source>The model planned %Ln section(s), of which long_answer.max_chunks keeps %1.</source>
      <translation>
        <numerusform>Das Modell hat %Ln Abschnitt geplant; long_answer.max_chunks lässt davon %1 übrig.</numerusform>
        <numerusform>Das Modell hat %Ln Abschnitte geplant; long_answer.max_chunks lässt davon %1 übrig.</numerusform>
      </translation>
    </message>
    <message>
      <source>The model says that it left some of the answer out: “%1”.</source>
      <translation>Das Modell gibt an, einen Teil der Antwort ausgelassen zu haben: „%1“.</translation>
    </message>
    <message>
      <source>The model “%1” cannot be read (%2).</source>
      <translation>Das Modell „%1“ lässt sich nicht lesen (%2).</translation>
    </message>
    <message>
      <source>The model “%1” is unpriced, so budget.max_cost_usd cannot be kept; set embedding.price.input.</source>
      <translation>Das Modell „%1“ hat keinen Preis, daher lässt sich budget.max_cost_usd nicht einhalten; setzen Sie embedding.price.input.</translation>
    </message>
    <message>
      <source>The model “%1” is unpriced, so budget.max_cost_usd cannot be kept; set model.price.input and model.price.output.</source>
      <translation>Das Modell „%1“ hat keinen Preis, daher lässt sich budget.max_cost_usd nicht einhalten; setzen Sie model.price.input und model.price.output.</translation>
    </message>
    <message>
      <source>The model’s name, as its provider spells it, or a GGUF file for “local”. If empty, the provider’s usual one.</source>
      <translation>Der Name des Modells, wie sein Anbieter ihn schreibt, oder für „local“ eine GGUF-Datei. Wenn leer, das übliche des Anbieters.</translation>
    </message>
    <message>
      <source>The model’s reasoning was taken out of the answer.</source>
      <translation>Das Reasoning des Modells wurde aus der Antwort entfernt.</translation>
    </message>
    <message>
      <source>The model’s remark “%1” was taken out of the answer.</source>
      <translation>Die Bemerkung „%1“ des Modells wurde aus der Antwort entfernt.</translation>
    </message>
    <message>
      <source>The model’s remarks round the text were taken out of the answer.</source>
      <translation>Die Bemerkungen des Modells vor und nach dem Text wurden aus der Antwort entfernt.</translation>
    </message>
    <message>
      <source>The most overlap that the semantic strategy gives to the parts of a split paragraph.</source>
      <translation>Die größte Überlappung, die die semantische Strategie den Teilen eines geteilten Absatzes gibt.</translation>
    </message>
    <message>
      <source>The most requests that are under way together.</source>
      <translation>So viele Anfragen laufen höchstens gleichzeitig.</translation>
    </message>
    <message>
      <source>The most requests that start in any minute.</source>
      <translation>So viele Anfragen starten höchstens innerhalb einer Minute.</translation>
    </message>
    <message>
      <source>The most sections that the model may plan. You can add more to its outline.</source>
      <translation>So viele Abschnitte darf das Modell höchstens planen. Sie können seiner Gliederung weitere hinzufügen.</translation>
    </message>
    <message>
      <source>The most that a chunk holds, overlap included. It is lowered where the model needs that.</source>
      <translation>So viel fasst ein Chunk höchstens, einschließlich Überlappung. Der Wert wird gesenkt, wenn das Modell es erfordert.</translation>
    </message>
    <message>
      <source>The most that the model takes in one request, prompt and answer together.</source>
      <translation>So viel fasst das Modell höchstens in einer Anfrage, Prompt und Antwort zusammen.</translation>
    </message>
    <message>
      <source>The most that the model writes in one answer.</source>
      <translation>So viel schreibt das Modell höchstens in einer Antwort.</translation>
    </message>
    <message>
      <source>The most tokens, of prompts and answers together, in any minute.</source>
      <translation>Die Höchstzahl an Tokens innerhalb einer Minute, Prompts und Antworten zusammen.</translation>
    </message>
    <message>
      <source>The notes did not get short enough to merge, so they stand one after another; try another model or smaller chunks.</source>
      <translation>Die Notizen wurden nicht kurz genug zum Zusammenführen und stehen daher hintereinander; versuchen Sie ein anderes Modell oder kleinere Chunks.</translation>
    </message>
    <message>
      <source>The notes have not been merged.</source>
      <translation>Die Notizen wurden nicht zusammengeführt.</translation>
    </message>
    <message>
      <source>The offline summariser cannot follow your instruction.</source>
      <translation>Der Offline-Zusammenfasser kann Ihre Anweisung nicht befolgen.</translation>
    </message>
    <message>
      <source>The offline summariser is not a language model and can only pick sentences for a summary; connect a model by setting model.provider and model.name.</source>
      <translation>Der Offline-Zusammenfasser ist kein Sprachmodell und kann nur Sätze für eine Zusammenfassung auswählen; verbinden Sie ein Modell, indem Sie model.provider und model.name setzen.</translation>
    </message>
    <message>
      <source>The offline summariser is not a language model: it picks sentences from the document.</source>
      <translation>Der Offline-Zusammenfasser ist kein Sprachmodell: Er wählt Sätze aus dem Dokument aus.</translation>
    </message>
    <message>
      <source>The outline</source>
      <translation>Gliederung</translation>
    </message>
    <message>
      <source>The outline is empty; give each section a line.</source>
      <translation>Die Gliederung ist leer; geben Sie jedem Abschnitt eine Zeile.</translation>
    </message>
    <message>
      <source>The outline is ready; change it if you like, and then write the sections.</source>
      <translation>Die Gliederung ist fertig; ändern Sie sie bei Bedarf und lassen Sie dann die Abschnitte schreiben.</translation>
    </message>
    <message>
      <source>The output limit of each request. A section that reaches it is continued.</source>
      <translation>Das Ausgabelimit jeder Anfrage. Ein Abschnitt, der es erreicht, wird weitergeschrieben.</translation>
    </message>
    <message>
      <source>The output limit of the request for the outline.</source>
      <translation>Das Ausgabelimit der Anfrage für die Gliederung.</translation>
    </message>
    <message>
      <source>The overlap was not found in the answer, so its start may repeat the chunk before.</source>
      <translation>Die Überlappung wurde in der Antwort nicht gefunden; deren Anfang wiederholt daher möglicherweise den vorherigen Chunk.</translation>
    </message>
    <message>
      <source>The pages of “%1” cannot be changed (%2); choose the reflowed layout, or another format.</source>
      <translation>Die Seiten von „%1“ lassen sich nicht ändern (%2); wählen Sie das neu umbrochene Layout oder ein anderes Format.</translation>
    </message>
    <message>
      <source>The paragraph “%1” is missing from the answer.</source>
      <translation>Der Absatz „%1“ fehlt in der Antwort.</translation>
    </message>
    <message>
      <source>The paragraph “%1” is missing, or was run into the one before.</source>
      <translation>Der Absatz „%1“ fehlt oder wurde mit dem vorherigen zusammengezogen.</translation>
    </message>
    <message>
      <source>The paragraph “%1” repeats section %2.</source>
      <translation>Der Absatz „%1“ wiederholt Abschnitt %2.</translation>
    </message>
    <message>
      <source>The paragraph “%1” seems to be missing.</source>
      <translation>Der Absatz „%1“ scheint zu fehlen.</translation>
    </message>
    <message>
      <source>The paragraph “%1” seems to have no source.</source>
      <translation>Der Absatz „%1“ scheint keine Quelle zu haben.</translation>
    </message>
    <message>
      <source>The password is wrong; try another.</source>
      <translation>Das Passwort ist falsch; versuchen Sie ein anderes.</translation>
    </message>
    <message>
      <source>The port to listen on. 0 takes any that is free.</source>
      <translation>Der Port, auf dem der Server lauscht. 0 wählt einen freien.</translation>
    </message>
    <message>
      <source>The preset “%1” could not be deleted (%2); check the folder “%3”.</source>
      <translation>Die Voreinstellung „%1“ konnte nicht gelöscht werden (%2); prüfen Sie den Ordner „%3“.</translation>
    </message>
    <message>
      <source>The price of the answer, reasoning included.</source>
      <translation>Der Preis der Antwort, einschließlich Reasoning.</translation>
    </message>
    <message>
      <source>The price of the prompt.</source>
      <translation>Der Preis des Prompts.</translation>
    </message>
    <message>
      <source>The price of the text.</source>
      <translation>Der Preis des Textes.</translation>
    </message>
    <message>
      <source>The prices are another seller’s; set model.price.input and model.price.output if %1 charges differently.</source>
      <translation>Die Preise stammen von einem anderen Anbieter; setzen Sie model.price.input und model.price.output, falls %1 anders abrechnet.</translation>
    </message>
    <message>
      <source>The prices are up to date.</source>
      <translation>Die Preise sind aktuell.</translation>
    </message>
    <message>
      <source>The prices could not be fetched from %1 (%2); try again later.</source>
      <translation>Die Preise ließen sich nicht von %1 holen (%2); versuchen Sie es später.</translation>
    </message>
    <message>
      <source>The prices date from %1; check them with the provider.</source>
      <translation>Die Preise haben den Stand %1; prüfen Sie sie beim Anbieter.</translation>
    </message>
    <message>
      <source>The program ended in the middle of the run; resume it to go on.</source>
      <translation>Das Programm wurde mitten im Lauf beendet; setzen Sie ihn fort.</translation>
    </message>
    <message>
      <source>The program ended while this request was under way.</source>
      <translation>Das Programm wurde beendet, während diese Anfrage lief.</translation>
    </message>
    <message>
      <source>The prompt is too long for the model at %1 (%2); lower chunking.size or set model.context_window.</source>
      <translation>Der Prompt ist zu lang für das Modell bei %1 (%2); senken Sie chunking.size oder setzen Sie model.context_window.</translation>
    </message>
    <message>
      <source>The prompt leaves no room for text in %1; shorten the instruction or raise that limit.</source>
      <translation>Neben dem Prompt lässt %1 keinen Platz für Text; kürzen Sie die Anweisung oder erhöhen Sie dieses Limit.</translation>
    </message>
    <message>
      <source>The prompt leaves the model no room to answer; shorten the instruction or choose a model with a larger context window.</source>
      <translation>Der Prompt lässt dem Modell keinen Platz zum Antworten; kürzen Sie die Anweisung oder wählen Sie ein Modell mit größerem Kontextfenster.</translation>
    </message>
    <message>
      <source>The prompt’s tag %1 was taken out of the answer.</source>
      <translation>Das Tag %1 des Prompts wurde aus der Antwort entfernt.</translation>
    </message>
    <message>
      <source>The protocol to speak.</source>
      <translation>Das zu verwendende Protokoll.</translation>
    </message>
    <message>
      <source>The protocol to speak. “local” runs a model on this computer, “offline” picks sentences and is not a language model, and “echo” is a dry run.</source>
      <translation>Das Protokoll. „local“ führt ein Modell auf diesem Computer aus, „offline“ wählt Sätze aus und ist kein Sprachmodell, „echo“ ist ein Probelauf.</translation>
    </message>
    <message>
      <source>The provider asks for a wait of %1; resume after that.</source>
      <translation>Der Anbieter verlangt eine Wartezeit von %1; setzen Sie den Lauf danach fort.</translation>
    </message>
    <message>
      <source>The provider does not know the batch; resume with the key that sent it, or cancel it.</source>
      <translation>Der Anbieter kennt den Batch nicht; setzen Sie mit dem Schlüssel fort, der ihn gesendet hat, oder brechen Sie ihn ab.</translation>
    </message>
    <message>
      <source>The provider has been failing for %1: %2</source>
      <translation>Der Anbieter ist seit %1 gestört: %2</translation>
    </message>
    <message>
      <source>The provider is back</source>
      <translation>Der Anbieter ist wieder erreichbar</translation>
    </message>
    <message>
      <source>The provider keeps failing; pausing for %1</source>
      <translation>Der Anbieter ist anhaltend gestört; Pause für %1</translation>
    </message>
    <message>
      <source>The provider no longer has the batch; try again.</source>
      <translation>Der Anbieter hat den Batch nicht mehr; versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The provider refused this text (%1); try another model.</source>
      <translation>Der Anbieter hat diesen Text abgelehnt (%1); versuchen Sie ein anderes Modell.</translation>
    </message>
    <message>
      <source>The provider refused this text; try another model.</source>
      <translation>Der Anbieter hat diesen Text verweigert; versuchen Sie ein anderes Modell.</translation>
    </message>
    <message>
      <source>The rate limit of %1 was reached (%2); wait, or lower execution.max_parallel_chunks.</source>
      <translation>Das Ratenlimit von %1 ist erreicht (%2); warten Sie, oder senken Sie execution.max_parallel_chunks.</translation>
    </message>
    <message>
      <source>The reply from %1 broke off before its end; try again.</source>
      <translation>Die Serverantwort von %1 ist vorzeitig abgerissen; versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The reply from %1 grew past %2; use smaller chunks, or raise limits.max_reply_bytes.</source>
      <translation>Die Serverantwort von %1 hat %2 überschritten; verwenden Sie kleinere Chunks, oder erhöhen Sie limits.max_reply_bytes.</translation>
    </message>
    <message>
      <source>The reply from %1 is not in the “%2” protocol; check model.base_url and model.provider.</source>
      <translation>Die Serverantwort von %1 entspricht nicht dem Protokoll „%2“; prüfen Sie model.base_url und model.provider.</translation>
    </message>
    <message>
      <source>The report would replace the result; give them different names.</source>
      <translation>Der Bericht würde das Ergebnis ersetzen; geben Sie beiden verschiedene Namen.</translation>
    </message>
    <message>
      <source>The request has %1 tokens, and the model takes %2 at most; shorten it.</source>
      <translation>Die Anfrage hat %1 Tokens, das Modell nimmt höchstens %2; kürzen Sie sie.</translation>
    </message>
    <message>
      <source>The request is empty; say what is to be written.</source>
      <translation>Die Anfrage ist leer; geben Sie an, was geschrieben werden soll.</translation>
    </message>
    <message>
      <source>The request is larger than the broker’s limit of %1 bytes a message; raise max_payload there, or lower chunking.size.</source>
      <translation>Die Anfrage überschreitet die Grenze des Brokers von %1 Bytes je Nachricht; erhöhen Sie dort max_payload, oder verringern Sie chunking.size.</translation>
    </message>
    <message>
      <source>The request scores %1 (%2), which is below %3, so it gets one plain answer.</source>
      <translation>Die Anfrage hat die Punktzahl %1 (%2), bleibt damit unter %3 und erhält eine einfache Antwort.</translation>
    </message>
    <message>
      <source>The request scores %1 (%2), which reaches %3, so it gets an outline.</source>
      <translation>Die Anfrage hat die Punktzahl %1 (%2), erreicht damit %3 und erhält eine Gliederung.</translation>
    </message>
    <message>
      <source>The request timed out, as %1 sent no answer for %2; try again, or raise execution.timeout_ms.</source>
      <translation>Zeitüberschreitung der Anfrage, da %1 für %2 nicht geantwortet hat; versuchen Sie es erneut, oder erhöhen Sie execution.timeout_ms.</translation>
    </message>
    <message>
      <source>The request was cancelled.</source>
      <translation>Die Anfrage wurde abgebrochen.</translation>
    </message>
    <message>
      <source>The request was not sent.</source>
      <translation>Die Anfrage wurde nicht gesendet.</translation>
    </message>
    <message>
      <source>The requests of a worker that gives no sign of life for this long go to another. A worker whose model is slow still gives signs.</source>
      <translation>Die Anfragen eines Workers, der so lange kein Lebenszeichen gibt, gehen an einen anderen. Ein Worker mit langsamem Modell gibt weiter Lebenszeichen.</translation>
    </message>
    <message>
      <source>The result alone</source>
      <translation>Nur das Ergebnis</translation>
    </message>
    <message numerus="yes">
      <source>The result has gaps, as %Ln file(s) could not be read in full; mend or leave out what was not read, and run again.</source>
      <translation>
        <numerusform>Das Ergebnis hat Lücken, weil %Ln Datei nicht ganz gelesen werden konnte; beheben Sie das oder lassen Sie das Ungelesene aus, und starten Sie erneut.</numerusform>
        <numerusform>Das Ergebnis hat Lücken, weil %Ln Dateien nicht ganz gelesen werden konnten; beheben Sie das oder lassen Sie das Ungelesene aus, und starten Sie erneut.</numerusform>
      </translation>
    </message>
    <message>
      <source>The result in %1 has gaps, which are marked.</source>
      <translation>Das Ergebnis für %1 hat Lücken, die gekennzeichnet sind.</translation>
    </message>
    <message>
      <source>The result of “%1” cannot be written as .%2; end the name in .txt, .md, .html, .docx, .pdf or .json.</source>
      <translation>Das Ergebnis von „%1“ kann nicht als .%2 geschrieben werden; verwenden Sie die Endung .txt, .md, .html, .docx, .pdf oder .json.</translation>
    </message>
    <message>
      <source>The result of “%1” is “%2”, as its own name was taken.</source>
      <translation>Das Ergebnis von „%1“ heißt „%2“, da sein eigener Name vergeben war.</translation>
    </message>
    <message>
      <source>The result repeats itself much more than the source does.</source>
      <translation>Das Ergebnis wiederholt sich viel öfter als die Quelle.</translation>
    </message>
    <message>
      <source>The result was saved as UTF-8, since some of its characters cannot be written in %1.</source>
      <translation>Das Ergebnis wurde als UTF-8 gespeichert, da sich einige seiner Zeichen nicht in %1 schreiben lassen.</translation>
    </message>
    <message>
      <source>The results of the batch at %1 lack this request; try again.</source>
      <translation>In den Ergebnissen des Batches bei %1 fehlt diese Anfrage; versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The reviewer has changed a number.</source>
      <translation>Bei der Durchsicht wurde eine Zahl geändert.</translation>
    </message>
    <message>
      <source>The reviewer has left this empty.</source>
      <translation>Bei der Durchsicht wurde dies geleert.</translation>
    </message>
    <message>
      <source>The reviewer says: %1</source>
      <translation>Anmerkung aus der Durchsicht: %1</translation>
    </message>
    <message>
      <source>The run was cancelled; its answers so far are kept.</source>
      <translation>Der Lauf wurde abgebrochen; die bisherigen Antworten bleiben erhalten.</translation>
    </message>
    <message>
      <source>The run’s model</source>
      <translation>Modell des Laufs</translation>
    </message>
    <message>
      <source>The same with fewer mistakes, at half the speed</source>
      <translation>Dasselbe mit weniger Fehlern, halb so schnell</translation>
    </message>
    <message>
      <source>The score from which a request gets an outline.</source>
      <translation>Die Punktzahl, ab der eine Anfrage eine Gliederung erhält.</translation>
    </message>
    <message>
      <source>The search found nothing in: %1.</source>
      <translation>Die Suche fand nichts in: %1.</translation>
    </message>
    <message>
      <source>The search found nothing on this.</source>
      <translation>Die Suche fand nichts dazu.</translation>
    </message>
    <message>
      <source>The second reading gave no list of errors: “%1”</source>
      <translation>Die Zweitlesung hat keine Fehlerliste geliefert: „%1“</translation>
    </message>
    <message>
      <source>The semantic strategy splits a longer paragraph, even if it would fit in a chunk.</source>
      <translation>Die semantische Strategie teilt einen längeren Absatz, auch wenn er in einen Chunk passen würde.</translation>
    </message>
    <message>
      <source>The sentence “%1” seems to be missing.</source>
      <translation>Der Satz „%1“ scheint zu fehlen.</translation>
    </message>
    <message>
      <source>The server does not take the schema, so the prompt alone describes the answer.</source>
      <translation>Der Server nimmt das Schema nicht an, daher beschreibt allein der Prompt die Antwort.</translation>
    </message>
    <message>
      <source>The server has all the requests that it takes at once; try again shortly.</source>
      <translation>Der Server bearbeitet bereits die Höchstzahl gleichzeitiger Anfragen; versuchen Sie es in Kürze erneut.</translation>
    </message>
    <message>
      <source>The server read only %1 of about %2 tokens of the prompt; set model.context_window to its real window.</source>
      <translation>Der Server hat nur %1 von etwa %2 Tokens des Prompts gelesen; setzen Sie model.context_window auf sein tatsächliches Kontextfenster.</translation>
    </message>
    <message>
      <source>The server sent an error in place of an answer: “%1”</source>
      <translation>Der Server hat statt einer Antwort einen Fehler gesendet: „%1“</translation>
    </message>
    <message>
      <source>The service or local server that makes vectors.</source>
      <translation>Der Dienst oder lokale Server, der Vektoren erzeugt.</translation>
    </message>
    <message>
      <source>The session has no batch to cancel.</source>
      <translation>Die Sitzung hat keinen Batch, der sich abbrechen ließe.</translation>
    </message>
    <message>
      <source>The session has no section “%1”; give a number from its outline.</source>
      <translation>Die Sitzung hat keinen Abschnitt „%1“; geben Sie eine Nummer aus ihrer Gliederung an.</translation>
    </message>
    <message>
      <source>The session is busy; wait until it has finished, or cancel it.</source>
      <translation>Die Sitzung ist beschäftigt; warten Sie, bis sie fertig ist, oder brechen Sie sie ab.</translation>
    </message>
    <message>
      <source>The session is not complete; resume it, or add --partial for a result with its gaps marked.</source>
      <translation>Die Sitzung ist unvollständig; setzen Sie sie fort, oder ergänzen Sie --partial für ein Ergebnis mit gekennzeichneten Lücken.</translation>
    </message>
    <message>
      <source>The session’s batch would go on and be billed; cancel it with resume --cancel, or delete with --force.</source>
      <translation>Der Batch der Sitzung liefe weiter und würde berechnet; brechen Sie ihn mit resume --cancel ab, oder löschen Sie mit --force.</translation>
    </message>
    <message>
      <source>The settings for the broker cannot be used (%1); check the files in execution.broker.</source>
      <translation>Die Einstellungen für den Broker sind nicht verwendbar (%1); prüfen Sie die Dateien in execution.broker.</translation>
    </message>
    <message>
      <source>The share of likely words to choose from. Many reasoning models refuse any value.</source>
      <translation>Der Anteil wahrscheinlicher Wörter, aus dem gewählt wird. Viele Reasoning-Modelle lehnen jeden Wert ab.</translation>
    </message>
    <message>
      <source>The size was lowered to %1 tokens to fit %2.</source>
      <translation>Die Größe wurde auf %1 Tokens gesenkt, um %2 einzuhalten.</translation>
    </message>
    <message>
      <source>The step had changed by the time that the batch came back.</source>
      <translation>Der Schritt hatte sich geändert, als der Batch zurückkam.</translation>
    </message>
    <message>
      <source>The store cannot be encrypted while a session is running; let it finish first.</source>
      <translation>Der Datenspeicher kann nicht verschlüsselt werden, während eine Sitzung läuft; warten Sie ihr Ende ab.</translation>
    </message>
    <message>
      <source>The store is encrypted, but another program keeps its old pages in use; close that program and try again.</source>
      <translation>Der Datenspeicher ist verschlüsselt, aber ein anderes Programm verwendet noch seine alten Seiten; schließen Sie dieses Programm und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The store is encrypted; give its passphrase.</source>
      <translation>Der Datenspeicher ist verschlüsselt; geben Sie seine Passphrase an.</translation>
    </message>
    <message>
      <source>The store is not open; check storage.base_path.</source>
      <translation>Der Datenspeicher ist nicht geöffnet; prüfen Sie storage.base_path.</translation>
    </message>
    <message>
      <source>The store was encrypted while it was open here; open it again.</source>
      <translation>Der Datenspeicher wurde verschlüsselt, während er hier geöffnet war; öffnen Sie ihn erneut.</translation>
    </message>
    <message>
      <source>The store “%1” cannot be used (%2); check its permissions, or set storage.base_path to another folder.</source>
      <translation>Der Datenspeicher „%1“ ist nicht verwendbar (%2); prüfen Sie die Zugriffsrechte, oder setzen Sie storage.base_path auf einen anderen Ordner.</translation>
    </message>
    <message>
      <source>The store “%1” cannot be written; check its permissions and free some space.</source>
      <translation>In den Datenspeicher „%1“ kann nicht geschrieben werden; prüfen Sie die Zugriffsrechte und geben Sie Platz frei.</translation>
    </message>
    <message>
      <source>The store “%1” could not be written, as its disk is full or failing; free some space, then resume.</source>
      <translation>In den Datenspeicher „%1“ konnte nicht geschrieben werden, da sein Datenträger voll oder defekt ist; geben Sie Platz frei und setzen Sie den Lauf dann fort.</translation>
    </message>
    <message>
      <source>The store “%1” holds no session; start one with “run”.</source>
      <translation>Der Datenspeicher „%1“ enthält keine Sitzung; starten Sie eine mit „run“.</translation>
    </message>
    <message>
      <source>The store “%1” is damaged; restore it from a backup, or set storage.base_path to another folder.</source>
      <translation>Der Datenspeicher „%1“ ist beschädigt; stellen Sie ihn aus einer Sicherung wieder her, oder setzen Sie storage.base_path auf einen anderen Ordner.</translation>
    </message>
    <message>
      <source>The store “%1” was written by a later version of Chunkwright; use that version.</source>
      <translation>Der Datenspeicher „%1“ wurde von einer neueren Version von Chunkwright geschrieben; verwenden Sie diese Version.</translation>
    </message>
    <message>
      <source>The stored structure of “%1” is damaged; open the file again.</source>
      <translation>Die gespeicherte Struktur von „%1“ ist beschädigt; öffnen Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>The store’s key could not be made; free some memory and try again.</source>
      <translation>Der Schlüssel des Datenspeichers konnte nicht erzeugt werden; geben Sie Arbeitsspeicher frei und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The system keychain cannot be used (%1); start or unlock a keyring, or use an environment variable.</source>
      <translation>Der Schlüsselbund des Systems ist nicht verwendbar (%1); starten oder entsperren Sie einen Schlüsselbund, oder verwenden Sie eine Umgebungsvariable.</translation>
    </message>
    <message>
      <source>The tags of “%1” are too tangled at “%2” for new words to be put in; export in another format.</source>
      <translation>Die Tags von „%1“ sind bei „%2“ zu verworren, um neuen Text einzusetzen; exportieren Sie in ein anderes Format.</translation>
    </message>
    <message>
      <source>The token is missing or wrong; send it as “Authorization: Bearer TOKEN”.</source>
      <translation>Das Token fehlt oder ist falsch; senden Sie es als „Authorization: Bearer TOKEN“.</translation>
    </message>
    <message>
      <source>The tokenizer in “%1” cannot be counted exactly here; unset model.tokenizer for an estimate.</source>
      <translation>Der Tokenizer in „%1“ lässt sich hier nicht genau zählen; setzen Sie model.tokenizer für eine Schätzung zurück.</translation>
    </message>
    <message>
      <source>The two passphrases differ; try again.</source>
      <translation>Die beiden Passphrasen stimmen nicht überein; versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The unit of the overlap.</source>
      <translation>Die Einheit der Überlappung.</translation>
    </message>
    <message>
      <source>The unit of the size.</source>
      <translation>Die Einheit der Größe.</translation>
    </message>
    <message>
      <source>The usual one</source>
      <translation>Wie üblich</translation>
    </message>
    <message>
      <source>The vectors cost %1.</source>
      <translation>Die Vektoren haben %1 gekostet.</translation>
    </message>
    <message>
      <source>The vectors of “%1” differ in size, so the server’s model has changed; give embedding.name the new one’s name.</source>
      <translation>Die Vektoren von „%1“ sind verschieden lang, das Modell des Servers hat also gewechselt; geben Sie embedding.name den Namen des neuen.</translation>
    </message>
    <message>
      <source>The wait before the second attempt.</source>
      <translation>Die Wartezeit vor dem zweiten Versuch.</translation>
    </message>
    <message>
      <source>The worker has no model; set model.provider and model.name.</source>
      <translation>Der Worker hat kein Modell; setzen Sie model.provider und model.name.</translation>
    </message>
    <message>
      <source>The worker “%1” gave no sign of life for %2.</source>
      <translation>Der Worker „%1“ hat %2 lang kein Lebenszeichen gegeben.</translation>
    </message>
    <message>
      <source>The worker “%1” has messages of version %2, and this program of version %3; install the same release on both.</source>
      <translation>Der Worker „%1“ nutzt Nachrichten der Version %2, dieses Programm aber Version %3; installieren Sie auf beiden dieselbe Ausgabe.</translation>
    </message>
    <message numerus="yes">
      <source>The worker “%1” serves “%2” at %3, %Ln request(s) at once.</source>
      <translation>
        <numerusform>Der Worker „%1“ bedient „%2“ bei %3, jeweils %Ln Anfrage.</numerusform>
        <numerusform>Der Worker „%1“ bedient „%2“ bei %3, %Ln Anfragen gleichzeitig.</numerusform>
      </translation>
    </message>
    <message>
      <source>The workers can take %1 requests at once, but execution.max_parallel_chunks is %2 here.</source>
      <translation>Die Worker können %1 Anfragen gleichzeitig annehmen, aber execution.max_parallel_chunks ist hier %2.</translation>
    </message>
    <message>
      <source>There are no fields to extract; list them, or give a JSON Schema as task.schema.</source>
      <translation>Es gibt keine zu extrahierenden Felder; listen Sie sie auf, oder geben Sie in task.schema ein JSON-Schema an.</translation>
    </message>
    <message>
      <source>There are no sessions yet.</source>
      <translation>Es gibt noch keine Sitzungen.</translation>
    </message>
    <message>
      <source>There is no answer to accept; run the chunk again or write one.</source>
      <translation>Es gibt keine Antwort zum Annehmen; führen Sie den Chunk erneut aus oder schreiben Sie selbst eine.</translation>
    </message>
    <message>
      <source>There is no command “%1”; the nearest is “%2”, and --help lists them all.</source>
      <translation>Es gibt keinen Befehl „%1“; am ähnlichsten ist „%2“, und --help listet alle auf.</translation>
    </message>
    <message>
      <source>There is no document that can be read; name one such as a PDF, DOCX or text file.</source>
      <translation>Es gibt kein lesbares Dokument; geben Sie eines an, etwa eine PDF-, DOCX- oder Textdatei.</translation>
    </message>
    <message>
      <source>There is no field; name at least one.</source>
      <translation>Es gibt kein Feld; geben Sie mindestens eines an.</translation>
    </message>
    <message>
      <source>There is no keychain to hold the key of an encrypted store; give a passphrase.</source>
      <translation>Es gibt keinen Schlüsselbund für den Schlüssel eines verschlüsselten Datenspeichers; geben Sie eine Passphrase an.</translation>
    </message>
    <message>
      <source>There is no model %1 here; ask for "core", which is the one that the server is set up with.</source>
      <translation>Hier gibt es kein Modell %1; fordern Sie "core" an, das Modell, mit dem der Server eingerichtet ist.</translation>
    </message>
    <message>
      <source>There is no model “%1” on this computer; set model.name to a GGUF file, or to one that Chunkwright offers, such as %2.</source>
      <translation>Auf diesem Computer gibt es kein Modell „%1“; setzen Sie model.name auf eine GGUF-Datei oder ein Modell, das Chunkwright anbietet, etwa %2.</translation>
    </message>
    <message>
      <source>There is no preset “%1”; use “%2” or one of: %3.</source>
      <translation>Es gibt keine Voreinstellung „%1“; verwenden Sie „%2“ oder eine von diesen: %3.</translation>
    </message>
    <message>
      <source>There is no question; give it as the instruction.</source>
      <translation>Die Frage fehlt; geben Sie sie als Anweisung an.</translation>
    </message>
    <message>
      <source>There is no request to answer; end “messages” with one from the user.</source>
      <translation>Es gibt keine Anfrage zu beantworten; beenden Sie „messages“ mit einer Nachricht der Rolle user.</translation>
    </message>
    <message>
      <source>There is no result in %1 yet.</source>
      <translation>Für %1 gibt es noch kein Ergebnis.</translation>
    </message>
    <message>
      <source>There is no session %1 in the store; choose one from the list of sessions.</source>
      <translation>Im Datenspeicher gibt es keine Sitzung %1; wählen Sie eine aus der Liste der Sitzungen.</translation>
    </message>
    <message>
      <source>There is no session “%1”; “sessions” lists them.</source>
      <translation>Es gibt keine Sitzung „%1“; „sessions“ listet alle auf.</translation>
    </message>
    <message>
      <source>There is no setting “%1”, since keys are never kept with the settings; use the keychain or a variable such as API_KEY_OPENAI.</source>
      <translation>Es gibt keine Einstellung „%1“, da Schlüssel nie bei den Einstellungen gespeichert werden; verwenden Sie den Schlüsselbund oder eine Variable wie API_KEY_OPENAI.</translation>
    </message>
    <message>
      <source>There is no setting “%1”; the nearest is “%2”.</source>
      <translation>Es gibt keine Einstellung „%1“; am ähnlichsten ist „%2“.</translation>
    </message>
    <message>
      <source>There is no tokenizer or file called “%1”; set model.tokenizer to o200k_base, cl100k_base, r50k_base, approximate or the path of a tokenizer.json.</source>
      <translation>Es gibt keinen Tokenizer und keine Datei namens „%1“; setzen Sie model.tokenizer auf o200k_base, cl100k_base, r50k_base, approximate oder den Pfad einer tokenizer.json.</translation>
    </message>
    <message>
      <source>There was only one note, so it was passed on as it is.</source>
      <translation>Es gab nur eine Notiz, daher wurde sie unverändert weitergegeben.</translation>
    </message>
    <message>
      <source>This build has no support for workers; install libnats-dev and build again, or do without execution.queue.</source>
      <translation>Dieser Build unterstützt keine Worker; installieren Sie libnats-dev und bauen Sie neu, oder verzichten Sie auf execution.queue.</translation>
    </message>
    <message>
      <source>This comes from a search, which saw %1% of the text. The rest may say more.</source>
      <translation>Dies stammt aus einer Suche, die %1 % des Textes gesehen hat. Der Rest kann mehr sagen.</translation>
    </message>
    <message>
      <source>This is a dry run: “echo” gives each chunk back unchanged.</source>
      <translation>Dies ist ein Trockenlauf: „echo“ gibt jeden Chunk unverändert zurück.</translation>
    </message>
    <message>
      <source>This job cannot go as a batch, and runs at once.</source>
      <translation>Diese Aufgabe kann nicht als Batch gehen und läuft sofort.</translation>
    </message>
    <message>
      <source>This program has no fonts to write a PDF with; choose DOCX or HTML.</source>
      <translation>Dieses Programm hat keine Schriftarten, um ein PDF zu schreiben; wählen Sie DOCX oder HTML.</translation>
    </message>
    <message>
      <source>This run holds vectors, so that they are not bought again.</source>
      <translation>Dieser Lauf bewahrt Vektoren, damit sie nicht erneut gekauft werden.</translation>
    </message>
    <message>
      <source>This server answers only POST /api/chat.</source>
      <translation>Dieser Server beantwortet nur POST /api/chat.</translation>
    </message>
    <message numerus="yes">
      <source>This subtitle has %Ln character(s) for %1 s, which is too fast to read.</source>
      <translation>
        <numerusform>Dieser Untertitel hat %Ln Zeichen für %1 s; das ist zu schnell zum Lesen.</numerusform>
        <numerusform>Dieser Untertitel hat %Ln Zeichen für %1 s; das ist zu schnell zum Lesen.</numerusform>
      </translation>
    </message>
    <message>
      <source>This was also changed here after the table was exported; that text is among the versions.</source>
      <translation>Dies wurde nach dem Export der Tabelle auch hier geändert; jener Text steht unter den Fassungen.</translation>
    </message>
    <message>
      <source>This work is in a batch already, and would be paid for twice; resume the session %1 to collect or cancel that.</source>
      <translation>Diese Arbeit ist schon in einem Batch und würde doppelt bezahlt; setzen Sie die Sitzung %1 fort, um ihn abzuholen oder abzubrechen.</translation>
    </message>
    <message>
      <source>Those with a finding were left out; “chunkwright-cli check” lists them.</source>
      <translation>Die mit einem Befund wurden ausgelassen; „chunkwright-cli check“ listet sie auf.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Schwellenwert</translation>
    </message>
    <message>
      <source>Time: %1 in all</source>
      <translation>Zeit: %1 insgesamt</translation>
    </message>
    <message>
      <source>To ask again for those that need a look: chunkwright-cli resume %1 --flagged</source>
      <translation>So fragen Sie die zu prüfenden Chunks erneut an: chunkwright-cli resume %1 --flagged</translation>
    </message>
    <message>
      <source>To check</source>
      <translation>Zu prüfen</translation>
    </message>
    <message>
      <source>To use it: %1</source>
      <translation>So verwenden Sie es: %1</translation>
    </message>
    <message>
      <source>Together they hold %1 tokens, which is over the limit; raise the size first.</source>
      <translation>Zusammen haben sie %1 Tokens und liegen über dem Limit; erhöhen Sie zuerst die Größe.</translation>
    </message>
    <message>
      <source>Token</source>
      <translation>Token</translation>
    </message>
    <message>
      <source>Token counts are estimates (%1); set model.tokenizer for exact ones.</source>
      <translation>Die Tokenzahlen sind geschätzt (%1); setzen Sie model.tokenizer für exakte Zahlen.</translation>
    </message>
    <message>
      <source>Tokenizer</source>
      <translation>Tokenizer</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <source>Tokens a minute</source>
      <translation>Tokens pro Minute</translation>
    </message>
    <message>
      <source>Tokens in</source>
      <translation>Eingabe-Tokens</translation>
    </message>
    <message>
      <source>Tokens out</source>
      <translation>Ausgabe-Tokens</translation>
    </message>
    <message>
      <source>Top p</source>
      <translation>Top-p</translation>
    </message>
    <message>
      <source>Tracked changes</source>
      <translation>Nachverfolgte Änderungen</translation>
    </message>
    <message>
      <source>Traditional Chinese (Big5)</source>
      <translation>Chinesisch, traditionell (Big5)</translation>
    </message>
    <message>
      <source>Translate</source>
      <translation>Übersetzen</translation>
    </message>
    <message>
      <source>Translation, proofreading and extraction</source>
      <translation>Übersetzen, Korrigieren und Extrahieren</translation>
    </message>
    <message>
      <source>Trial</source>
      <translation>Probe</translation>
    </message>
    <message>
      <source>Tries each of a setting’s values. It can be given for several settings.</source>
      <translation>Probiert jeden Wert einer Einstellung. Kann für mehrere Einstellungen angegeben werden.</translation>
    </message>
    <message>
      <source>Turkish (windows-1254)</source>
      <translation>Türkisch (windows-1254)</translation>
    </message>
    <message>
      <source>Turn it off for a compatible server that refuses stream_options.</source>
      <translation>Schalten Sie dies für einen kompatiblen Server aus, der stream_options ablehnt.</translation>
    </message>
    <message>
      <source>Two columns of one table are now called “%1”, which Excel does not allow; edit one of them.</source>
      <translation>Zwei Spalten einer Tabelle heißen jetzt „%1“, was Excel nicht erlaubt; ändern Sie eine davon.</translation>
    </message>
    <message>
      <source>Two fields are called “%1”; rename one.</source>
      <translation>Zwei Felder heißen „%1“; benennen Sie eines um.</translation>
    </message>
    <message>
      <source>UPDATED</source>
      <translation>GEÄNDERT</translation>
    </message>
    <message>
      <source>USD</source>
      <translation>USD</translation>
    </message>
    <message>
      <source>USD per million tokens</source>
      <translation>USD pro Million Tokens</translation>
    </message>
    <message>
      <source>Unicode (UTF-16BE)</source>
      <translation>Unicode (UTF-16BE)</translation>
    </message>
    <message>
      <source>Unicode (UTF-16LE)</source>
      <translation>Unicode (UTF-16LE)</translation>
    </message>
    <message>
      <source>Unicode (UTF-8)</source>
      <translation>Unicode (UTF-8)</translation>
    </message>
    <message>
      <source>Usage: chunkwright-cli %1 [OPTIONS]</source>
      <translation>Aufruf: chunkwright-cli %1 [OPTIONEN]</translation>
    </message>
    <message>
      <source>Usage: chunkwright-cli COMMAND [OPTIONS]</source>
      <translation>Aufruf: chunkwright-cli BEFEHL [OPTIONEN]</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Werte</translation>
    </message>
    <message>
      <source>Values: %1.</source>
      <translation>Werte: %1.</translation>
    </message>
    <message>
      <source>Variable: %1.</source>
      <translation>Variable: %1.</translation>
    </message>
    <message>
      <source>Vectors</source>
      <translation>Vektoren</translation>
    </message>
    <message>
      <source>Vectors for %1 tokens are needed, and the model is unpriced.</source>
      <translation>Es werden Vektoren für %1 Tokens gebraucht, und das Modell hat keinen Preis.</translation>
    </message>
    <message>
      <source>Vectors for %1 tokens cost about %2.</source>
      <translation>Vektoren für %1 Tokens kosten etwa %2.</translation>
    </message>
    <message>
      <source>Vectors for search, in many languages</source>
      <translation>Vektoren für die Suche, in vielen Sprachen</translation>
    </message>
    <message>
      <source>Vectors need an embedding model; set embedding.connection and embedding.name.</source>
      <translation>Vektoren brauchen ein Einbettungsmodell; setzen Sie embedding.connection und embedding.name.</translation>
    </message>
    <message>
      <source>Very high</source>
      <translation>Sehr hoch</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>Wartet</translation>
    </message>
    <message>
      <source>Warning</source>
      <translation>Warnung</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Webseite</translation>
    </message>
    <message>
      <source>WebVTT subtitles</source>
      <translation>WebVTT-Untertitel</translation>
    </message>
    <message>
      <source>Webhooks</source>
      <translation>Webhooks</translation>
    </message>
    <message>
      <source>Western (Mac Roman)</source>
      <translation>Westlich (Mac Roman)</translation>
    </message>
    <message>
      <source>Western (windows-1252)</source>
      <translation>Westlich (windows-1252)</translation>
    </message>
    <message>
      <source>What a chunk is told about the chunks before it: nothing, short summaries, or their text and answers.</source>
      <translation>Was ein Chunk über die vorherigen Chunks erfährt: nichts, kurze Zusammenfassungen oder deren Text und Antworten.</translation>
    </message>
    <message>
      <source>What a follow-up question builds on: each earlier question with its answer, in order.</source>
      <translation>Worauf eine Folgefrage aufbaut: jede frühere Frage mit ihrer Antwort, der Reihe nach.</translation>
    </message>
    <message>
      <source>What each chunk gives: its own text changed, any answer, notes for one summary or one answer, or fields for a table. A long answer has a request in place of a document.</source>
      <translation>Was jeder Chunk liefert: seinen geänderten Text, eine beliebige Antwort, Notizen für eine Zusammenfassung oder eine Antwort, oder Felder für eine Tabelle. Eine lange Antwort hat eine Anfrage anstelle eines Dokuments.</translation>
    </message>
    <message>
      <source>What each document says</source>
      <translation>Was jedes Dokument sagt</translation>
    </message>
    <message>
      <source>What holds for the whole of a rewrite, such as its subject, register and form of address. It goes with every chunk.</source>
      <translation>Was für die ganze Neufassung gilt, etwa Thema, Stilebene und Anrede. Es geht mit jedem Chunk mit.</translation>
    </message>
    <message>
      <source>What it says</source>
      <translation>Was es sagt</translation>
    </message>
    <message>
      <source>What it was made of</source>
      <translation>Woraus es entstanden ist</translation>
    </message>
    <message>
      <source>What needs a look</source>
      <translation>Was zu prüfen ist</translation>
    </message>
    <message>
      <source>What runs call a worker that is started with these settings.</source>
      <translation>Wie Läufe einen Worker nennen, der mit diesen Einstellungen gestartet wird.</translation>
    </message>
    <message>
      <source>What stands above the first cue was not read, from “%1” on.</source>
      <translation>Was vor dem ersten Untertitel steht, wurde ab „%1“ nicht gelesen.</translation>
    </message>
    <message>
      <source>What the documents say has not been merged.</source>
      <translation>Was die Dokumente sagen, wurde nicht zusammengeführt.</translation>
    </message>
    <message>
      <source>What the model is to do with each chunk, or the question that it is to answer.</source>
      <translation>Was das Modell mit jedem Chunk tun soll, oder die Frage, die es beantworten soll.</translation>
    </message>
    <message>
      <source>What the model is to do, or the question to answer.</source>
      <translation>Was das Modell tun soll, oder die zu beantwortende Frage.</translation>
    </message>
    <message>
      <source>What to extract, as a JSON Schema of one record.</source>
      <translation>Was extrahiert werden soll, als JSON-Schema eines Datensatzes.</translation>
    </message>
    <message>
      <source>What to extract, such as party,signed:date,fee:number.</source>
      <translation>Was extrahiert werden soll, etwa party,signed:date,fee:number.</translation>
    </message>
    <message>
      <source>When off, every chunk is cut right at the limit.</source>
      <translation>Wenn ausgeschaltet, wird jeder Chunk genau am Limit geschnitten.</translation>
    </message>
    <message>
      <source>Where sessions and logs are kept. It belongs on a local disk.</source>
      <translation>Wo Sitzungen und Protokolle aufbewahrt werden. Der Ordner gehört auf einen lokalen Datenträger.</translation>
    </message>
    <message>
      <source>Where the answer is JSON, the server is sent a schema and holds the model to it.</source>
      <translation>Ist die Antwort JSON, erhält der Server ein Schema und bindet das Modell daran.</translation>
    </message>
    <message>
      <source>Where the documents disagree</source>
      <translation>Wo die Dokumente voneinander abweichen</translation>
    </message>
    <message>
      <source>Whether an answer is written in sections, where the request does not decide.</source>
      <translation>Ob eine Antwort in Abschnitten geschrieben wird, wenn die Anfrage nicht darüber entscheidet.</translation>
    </message>
    <message>
      <source>Whether an exported rewrite takes the place of its source, follows it block by block, is written as revisions of a DOCX or ODT file, or stands beside it in a table for a reviewer. A PDF keeps its pages unless it is reflowed.</source>
      <translation>Ob eine exportierte Überarbeitung an die Stelle ihrer Quelle tritt, ihr Block für Block folgt, als Änderungen einer DOCX- oder ODT-Datei geschrieben wird oder in einer Prüftabelle neben ihr steht. Ein PDF behält seine Seiten, wenn es nicht neu umbrochen wird.</translation>
    </message>
    <message>
      <source>Whether an extracted table has a row for each document, or for each record in it.</source>
      <translation>Ob eine extrahierte Tabelle eine Zeile pro Dokument oder pro Datensatz darin hat.</translation>
    </message>
    <message>
      <source>Whole answer</source>
      <translation>Ganze Antwort</translation>
    </message>
    <message>
      <source>Whole number</source>
      <translation>Ganze Zahl</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>Wort</translation>
    </message>
    <message>
      <source>Word document</source>
      <translation>Word-Dokument</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Wörter</translation>
    </message>
    <message>
      <source>Words before the first block were removed: “%1”</source>
      <translation>Text vor dem ersten Block wurde entfernt: „%1“</translation>
    </message>
    <message>
      <source>Worker lost after</source>
      <translation>Worker verloren nach</translation>
    </message>
    <message>
      <source>Worker name</source>
      <translation>Name des Workers</translation>
    </message>
    <message>
      <source>Workers</source>
      <translation>Worker</translation>
    </message>
    <message>
      <source>Workers send no batches; turn off execution.batch or execution.queue.</source>
      <translation>Worker senden keine Batches; schalten Sie execution.batch oder execution.queue aus.</translation>
    </message>
    <message>
      <source>Write a long answer</source>
      <translation>Lange Antwort schreiben</translation>
    </message>
    <message>
      <source>Write from the documents</source>
      <translation>Aus den Dokumenten schreiben</translation>
    </message>
    <message>
      <source>Writes a JSON report of cost, timing and quality.</source>
      <translation>Schreibt einen JSON-Bericht über Kosten, Zeiten und Qualität.</translation>
    </message>
    <message>
      <source>Writes a rewrite beside its source, as a DOCX table for a reviewer.</source>
      <translation>Schreibt eine Neufassung neben ihre Quelle, als DOCX-Tabelle zur Durchsicht.</translation>
    </message>
    <message>
      <source>Writes a rewrite of a DOCX or ODT file as revisions, with findings as comments.</source>
      <translation>Schreibt die Neufassung einer DOCX- oder ODT-Datei als Änderungen, mit Befunden als Kommentaren.</translation>
    </message>
    <message>
      <source>Writes a rewrite of a PDF on new pages, and not into its own.</source>
      <translation>Schreibt die Überarbeitung eines PDF auf neue Seiten statt in dessen eigene.</translation>
    </message>
    <message>
      <source>Writes a session’s result.</source>
      <translation>Schreibt das Ergebnis einer Sitzung.</translation>
    </message>
    <message>
      <source>Writes each block of a rewrite after its source, or each page of a PDF.</source>
      <translation>Schreibt jeden Block einer Überarbeitung hinter seine Quelle, bei einem PDF jede Seite.</translation>
    </message>
    <message>
      <source>Writes that section of a long answer again.</source>
      <translation>Schreibt diesen Abschnitt einer langen Antwort neu.</translation>
    </message>
    <message>
      <source>Writes to a file, or to a folder for several documents.</source>
      <translation>Schreibt in eine Datei, bei mehreren Dokumenten in einen Ordner.</translation>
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
      <translation>XML-Tag</translation>
    </message>
    <message>
      <source>YAML</source>
      <translation>YAML</translation>
    </message>
    <message>
      <source>Yes or no</source>
      <translation>Ja oder nein</translation>
    </message>
    <message>
      <source>Your edit was kept, but it was made under another heading or table header.</source>
      <translation>Ihre Bearbeitung wurde beibehalten, entstand aber unter einer anderen Überschrift oder Tabellenkopfzeile.</translation>
    </message>
    <message>
      <source>Your edit was kept, but its source has changed; it read “%1”.</source>
      <translation>Ihre Änderung wurde behalten, aber ihre Quelle hat sich geändert; sie lautete „%1“.</translation>
    </message>
    <message>
      <source>Your version of “%1” was kept, but it was made under another instruction.</source>
      <translation>Ihre Fassung von „%1“ wurde behalten, entstand aber unter einer anderen Anweisung.</translation>
    </message>
    <message>
      <source>Your version of “%1” was kept, but its terms in the glossary have changed.</source>
      <translation>Ihre Fassung von „%1“ wurde behalten, aber ihre Begriffe im Glossar haben sich geändert.</translation>
    </message>
    <message>
      <source>[Missing: %1]</source>
      <translation>[Fehlt: %1]</translation>
    </message>
    <message>
      <source>[Missing: a part of chunk %1 has no answer]</source>
      <translation>[Fehlt: Ein Teil von Chunk %1 hat keine Antwort]</translation>
    </message>
    <message>
      <source>[Missing: chunk %1 has no answer]</source>
      <translation>[Fehlt: Chunk %1 hat keine Antwort]</translation>
    </message>
    <message>
      <source>[Missing: it could not be read]</source>
      <translation>[Fehlt: es konnte nicht gelesen werden]</translation>
    </message>
    <message>
      <source>[Missing: it has no answer]</source>
      <translation>[Fehlt: es hat keine Antwort]</translation>
    </message>
    <message>
      <source>[Missing: no section has been written]</source>
      <translation>[Fehlt: Es wurde kein Abschnitt geschrieben]</translation>
    </message>
    <message>
      <source>[Missing: section %1 is not finished]</source>
      <translation>[Fehlt: Abschnitt %1 ist nicht fertig]</translation>
    </message>
    <message>
      <source>[Missing: the notes below have not been merged into a summary]</source>
      <translation>[Fehlt: Die folgenden Notizen wurden nicht zu einer Zusammenfassung zusammengeführt]</translation>
    </message>
    <message>
      <source>[Missing: what the documents say has not been merged]</source>
      <translation>[Fehlt: was die Dokumente sagen, wurde nicht zusammengeführt]</translation>
    </message>
    <message>
      <source>`chunkwright-cli settings` prints this page from the program's own table. How settings are given,
and which source wins, is in [the command line](command-line.md#settings).</source>
      <translation>`chunkwright-cli settings` gibt diese Seite aus der programmeigenen Tabelle aus. Wie Einstellungen angegeben werden
und welche Quelle Vorrang hat, steht unter [Befehlszeile](command-line.md#settings).</translation>
    </message>
    <message>
      <source>a %1 model</source>
      <translation>ein %1-Modell</translation>
    </message>
    <message>
      <source>a JSON object</source>
      <translation>ein JSON-Objekt</translation>
    </message>
    <message>
      <source>a Split pattern of its own</source>
      <translation>ein eigenes Split-Muster</translation>
    </message>
    <message>
      <source>a list</source>
      <translation>eine Liste</translation>
    </message>
    <message>
      <source>a number from %1 to %2</source>
      <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
      <source>a quarter of the size</source>
      <translation>ein Viertel der Größe</translation>
    </message>
    <message>
      <source>a sequence of pre-tokenizers of its own</source>
      <translation>eine eigene Folge von Pre-Tokenizern</translation>
    </message>
    <message>
      <source>a tenth of the size, up to 500</source>
      <translation>ein Zehntel der Größe, bis zu 500</translation>
    </message>
    <message>
      <source>a value is too long</source>
      <translation>ein Wert ist zu lang</translation>
    </message>
    <message>
      <source>a vocabulary that lacks some bytes</source>
      <translation>ein Vokabular, dem einige Bytes fehlen</translation>
    </message>
    <message>
      <source>a whole number from %1 to %2</source>
      <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
      <source>about %1</source>
      <translation>etwa %1</translation>
    </message>
    <message>
      <source>accepted</source>
      <translation>angenommen</translation>
    </message>
    <message>
      <source>an address that starts with http:// or https://</source>
      <translation>eine Adresse, die mit http:// oder https:// beginnt</translation>
    </message>
    <message>
      <source>and %1 more</source>
      <translation>und %1 weitere</translation>
    </message>
    <message>
      <source>as set</source>
      <translation>wie eingestellt</translation>
    </message>
    <message>
      <source>as the provider reports</source>
      <translation>laut Anbieter</translation>
    </message>
    <message>
      <source>broken off</source>
      <translation>abgerissen</translation>
    </message>
    <message>
      <source>by the document</source>
      <translation>je nach Dokument</translation>
    </message>
    <message>
      <source>bytes</source>
      <translation>Bytes</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>geändert</translation>
    </message>
    <message>
      <source>characters</source>
      <translation>Zeichen</translation>
    </message>
    <message>
      <source>characters for the character strategy, else tokens</source>
      <translation>Zeichen bei der Strategie „Zeichen“, sonst Tokens</translation>
    </message>
    <message>
      <source>checking whether the provider is back</source>
      <translation>Erreichbarkeit des Anbieters wird geprüft</translation>
    </message>
    <message>
      <source>chunk %1</source>
      <translation>Chunk %1</translation>
    </message>
    <message>
      <source>chunks</source>
      <translation>Chunks</translation>
    </message>
    <message>
      <source>chunks %1–%2</source>
      <translation>Chunks %1–%2</translation>
    </message>
    <message>
      <source>confirmed</source>
      <translation>bestätigt</translation>
    </message>
    <message>
      <source>conflicting</source>
      <translation>widersprüchlich</translation>
    </message>
    <message>
      <source>cut off and continued</source>
      <translation>abgeschnitten und weitergeschrieben</translation>
    </message>
    <message>
      <source>days</source>
      <translation>Tage</translation>
    </message>
    <message>
      <source>during the reply</source>
      <translation>während der Serverantwort</translation>
    </message>
    <message>
      <source>failed</source>
      <translation>fehlgeschlagen</translation>
    </message>
    <message>
      <source>failed a check</source>
      <translation>Prüfung nicht bestanden</translation>
    </message>
    <message>
      <source>failures</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>found</source>
      <translation>gefunden</translation>
    </message>
    <message>
      <source>free</source>
      <translation>kostenlos</translation>
    </message>
    <message>
      <source>from the catalogue</source>
      <translation>aus dem Katalog</translation>
    </message>
    <message>
      <source>from the catalogue and the effort</source>
      <translation>nach Katalog und Aufwand</translation>
    </message>
    <message>
      <source>from the catalogue, or else 512</source>
      <translation>aus dem Katalog, sonst 512</translation>
    </message>
    <message>
      <source>here</source>
      <translation>hier</translation>
    </message>
    <message>
      <source>inferred</source>
      <translation>erschlossen</translation>
    </message>
    <message>
      <source>it did not answer</source>
      <translation>er hat nicht geantwortet</translation>
    </message>
    <message>
      <source>it has a second list of tokens or merges</source>
      <translation>sie enthält eine zweite Liste von Tokens oder Merge-Regeln</translation>
    </message>
    <message>
      <source>it has no data for “%1”; install tesseract-ocr-%2</source>
      <translation>es hat keine Daten für „%1“; installieren Sie tesseract-ocr-%2</translation>
    </message>
    <message>
      <source>it has no list of merges</source>
      <translation>die Liste der Merge-Regeln fehlt</translation>
    </message>
    <message>
      <source>it has no vocabulary</source>
      <translation>das Vokabular fehlt</translation>
    </message>
    <message>
      <source>it has no “properties”, which are the fields of one record</source>
      <translation>es hat keine „properties“, also keine Felder eines Datensatzes</translation>
    </message>
    <message>
      <source>it has none of the fields</source>
      <translation>er enthält keines der Felder</translation>
    </message>
    <message>
      <source>it holds a number that is too large</source>
      <translation>es enthält eine zu große Zahl</translation>
    </message>
    <message>
      <source>it holds no object or array</source>
      <translation>es enthält weder Objekt noch Array</translation>
    </message>
    <message>
      <source>it is nested too deeply</source>
      <translation>es ist zu tief verschachtelt</translation>
    </message>
    <message>
      <source>it is not of the expected form</source>
      <translation>Sie hat nicht die erwartete Form</translation>
    </message>
    <message>
      <source>it is not valid JSON</source>
      <translation>die Datei ist kein gültiges JSON</translation>
    </message>
    <message>
      <source>it is of version %1, and this program reads version %2</source>
      <translation>Sie hat Version %1, und dieses Programm liest Version %2</translation>
    </message>
    <message>
      <source>it is your own choice; the new one is among the attempts.</source>
      <translation>Sie haben sie selbst gewählt; die neue steht unter den Versuchen.</translation>
    </message>
    <message>
      <source>it refers to itself, or is too large</source>
      <translation>es verweist auf sich selbst oder ist zu groß</translation>
    </message>
    <message>
      <source>it took too long</source>
      <translation>es hat zu lange gedauert</translation>
    </message>
    <message>
      <source>its host and process id</source>
      <translation>sein Rechnername und seine Prozess-ID</translation>
    </message>
    <message>
      <source>llama.cpp could not load “%1” (%2); choose another model, or get the file again.</source>
      <translation>llama.cpp konnte „%1“ nicht laden (%2); wählen Sie ein anderes Modell oder holen Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>llama.cpp has stopped, perhaps for lack of memory; the next try starts it again.</source>
      <translation>llama.cpp wurde beendet, vielleicht aus Speichermangel; der nächste Versuch startet es neu.</translation>
    </message>
    <message>
      <source>merge %L1 is not a pair of tokens</source>
      <translation>Merge-Regel %L1 ist kein Tokenpaar</translation>
    </message>
    <message>
      <source>merge %L1 names a token that is not in the vocabulary</source>
      <translation>Merge-Regel %L1 nennt ein Token, das nicht im Vokabular steht</translation>
    </message>
    <message>
      <source>merging</source>
      <translation>Zusammenführung</translation>
    </message>
    <message>
      <source>model.name and model.base_url have no effect until model.provider is set.</source>
      <translation>model.name und model.base_url sind wirkungslos, solange model.provider nicht gesetzt ist.</translation>
    </message>
    <message>
      <source>more than %L1 tokens or merges</source>
      <translation>mehr als %L1 Tokens oder Merge-Regeln</translation>
    </message>
    <message>
      <source>ms</source>
      <translation>ms</translation>
    </message>
    <message>
      <source>nats://HOST:PORT or tls://HOST:PORT</source>
      <translation>nats://HOST:PORT oder tls://HOST:PORT</translation>
    </message>
    <message>
      <source>no</source>
      <translation>nein</translation>
    </message>
    <message>
      <source>no cap</source>
      <translation>kein Limit</translation>
    </message>
    <message>
      <source>no fault found</source>
      <translation>kein Fehler gefunden</translation>
    </message>
    <message>
      <source>no reason given</source>
      <translation>kein Grund angegeben</translation>
    </message>
    <message>
      <source>no response</source>
      <translation>keine Reaktion</translation>
    </message>
    <message>
      <source>no sign of a long answer</source>
      <translation>kein Hinweis auf eine lange Antwort</translation>
    </message>
    <message>
      <source>none</source>
      <translation>keine</translation>
    </message>
    <message>
      <source>not answered yet</source>
      <translation>noch unbeantwortet</translation>
    </message>
    <message>
      <source>not in the document</source>
      <translation>nicht im Dokument</translation>
    </message>
    <message>
      <source>noun</source>
      <comment>as it is written inside a sentence</comment>
      <translation>Substantiv</translation>
    </message>
    <message>
      <source>o200k_base, cl100k_base, r50k_base, approximate (4 characters a token, or from 1 to 10 as in approximate:3.5), or the path of a tokenizer.json.</source>
      <translation>o200k_base, cl100k_base, r50k_base, approximate (4 Zeichen pro Token, oder 1 bis 10 wie in approximate:3.5) oder der Pfad einer tokenizer.json.</translation>
    </message>
    <message>
      <source>on for a long answer, off for the server</source>
      <translation>ein für eine lange Antwort, aus für den Server</translation>
    </message>
    <message>
      <source>p. %1</source>
      <translation>S. %1</translation>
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
      <translation>S. %1–%2</translation>
    </message>
    <message>
      <source>provider down, trying again in %1</source>
      <translation>Anbieter gestört, neuer Versuch in %1</translation>
    </message>
    <message>
      <source>provider healthy</source>
      <translation>Anbieter erreichbar</translation>
    </message>
    <message>
      <source>recognised from the address</source>
      <translation>an der Adresse erkannt</translation>
    </message>
    <message>
      <source>record for a glossary, else document</source>
      <translation>record für ein Glossar, sonst document</translation>
    </message>
    <message>
      <source>requests</source>
      <translation>Anfragen</translation>
    </message>
    <message>
      <source>running</source>
      <translation>läuft</translation>
    </message>
    <message>
      <source>split in two</source>
      <translation>zweigeteilt</translation>
    </message>
    <message>
      <source>standard input</source>
      <translation>Standardeingabe</translation>
    </message>
    <message>
      <source>summarize, ask, extract, translate, glossary, proofread, clean-transcript, report, or one that you saved.</source>
      <translation>summarize, ask, extract, translate, glossary, proofread, clean-transcript, report oder eine von Ihnen gespeicherte.</translation>
    </message>
    <message>
      <source>task.schema cannot be used: %1; correct the schema.</source>
      <translation>task.schema ist nicht verwendbar: %1; korrigieren Sie das Schema.</translation>
    </message>
    <message>
      <source>task.template has no {{context}}, so the chunks are not sent the glossary.</source>
      <translation>task.template enthält kein {{context}}, daher wird das Glossar nicht mit den Chunks gesendet.</translation>
    </message>
    <message>
      <source>task.template has no {{instruction}}, so the chunks are not sent your instruction.</source>
      <translation>task.template enthält kein {{instruction}}, daher wird Ihre Anweisung nicht mit den Chunks gesendet.</translation>
    </message>
    <message>
      <source>task.template would send none of the document; put {{text}} where the chunk belongs.</source>
      <translation>task.template würde nichts vom Dokument senden; setzen Sie {{text}} an die Stelle des Chunks.</translation>
    </message>
    <message>
      <source>text</source>
      <translation>Text</translation>
    </message>
    <message>
      <source>the connection’s</source>
      <translation>laut Verbindung</translation>
    </message>
    <message>
      <source>the connection’s or the provider’s own</source>
      <translation>laut Verbindung oder Anbieter</translation>
    </message>
    <message>
      <source>the connection’s, or else offline</source>
      <translation>laut Verbindung, sonst offline</translation>
    </message>
    <message>
      <source>the id of token %L1 is not a whole number</source>
      <translation>die ID von Token %L1 ist keine ganze Zahl</translation>
    </message>
    <message>
      <source>the key’s own</source>
      <translation>der des Schlüssels</translation>
    </message>
    <message>
      <source>the language model’s</source>
      <translation>die des Sprachmodells</translation>
    </message>
    <message>
      <source>the model’s context window of %1 tokens</source>
      <translation>das Kontextfenster des Modells von %1 Tokens</translation>
    </message>
    <message>
      <source>the model’s output limit of %1 tokens</source>
      <translation>das Ausgabelimit des Modells von %1 Tokens</translation>
    </message>
    <message>
      <source>the model’s own</source>
      <translation>Vorgabe des Modells</translation>
    </message>
    <message>
      <source>the normaliser %1</source>
      <translation>den Normalisierer %1</translation>
    </message>
    <message>
      <source>the option %1</source>
      <translation>die Option %1</translation>
    </message>
    <message>
      <source>the pre-tokenizer %1</source>
      <translation>den Pre-Tokenizer %1</translation>
    </message>
    <message>
      <source>the preset’s, if it has any</source>
      <translation>laut Voreinstellung, falls vorhanden</translation>
    </message>
    <message>
      <source>the preset’s; else extract with fields, map with an instruction, or summarize</source>
      <translation>laut Voreinstellung; sonst extract mit Feldern, map mit Anweisung, oder summarize</translation>
    </message>
    <message>
      <source>the quota of %1 tokens a minute</source>
      <translation>das Kontingent von %1 Tokens pro Minute</translation>
    </message>
    <message>
      <source>the unit of the size</source>
      <translation>die Einheit der Größe</translation>
    </message>
    <message>
      <source>there is a syntax error in line %1</source>
      <translation>Syntaxfehler in Zeile %1</translation>
    </message>
    <message>
      <source>those that hold words</source>
      <translation>die mit Wörtern</translation>
    </message>
    <message>
      <source>tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true oder false</translation>
    </message>
    <message>
      <source>unpriced</source>
      <translation>ohne Preis</translation>
    </message>
    <message>
      <source>unsupported</source>
      <translation>unbelegt</translation>
    </message>
    <message>
      <source>unverified</source>
      <translation>unbelegt</translation>
    </message>
    <message>
      <source>waiting %1 for the rate limit</source>
      <translation>%1 Wartezeit wegen Ratenlimit</translation>
    </message>
    <message numerus="yes">
      <source>waiting for a batch of %Ln request(s)</source>
      <translation>
        <numerusform>wartet auf einen Batch mit %Ln Anfrage</numerusform>
        <numerusform>wartet auf einen Batch mit %Ln Anfragen</numerusform>
      </translation>
    </message>
    <message>
      <source>waiting for a worker</source>
      <translation>wartet auf einen Worker</translation>
    </message>
    <message>
      <source>waiting for the broker</source>
      <translation>wartet auf den Broker</translation>
    </message>
    <message>
      <source>words</source>
      <translation>Wörter</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>ja</translation>
    </message>
    <message>
      <source>your data folder</source>
      <translation>Ihr Datenordner</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>„%1“</translation>
    </message>
    <message>
      <source>“%1” +%2</source>
      <translation>„%1“ +%2</translation>
    </message>
    <message>
      <source>“%1” and “%2” differ too much in their numbers of paragraphs to be paired; check them chapter by chapter.</source>
      <translation>„%1“ und „%2“ unterscheiden sich in der Zahl der Absätze zu sehr, um sie zuzuordnen; prüfen Sie sie kapitelweise.</translation>
    </message>
    <message>
      <source>“%1” belongs to the store of sessions; choose another name.</source>
      <translation>„%1“ gehört zum Datenspeicher der Sitzungen; wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>“%1” cannot be read as “%2”, which is no known encoding; set document.encoding to a name such as windows-1252, or to auto.</source>
      <translation>„%1“ kann nicht als „%2“ gelesen werden, da diese Kodierung unbekannt ist; setzen Sie document.encoding auf einen Namen wie windows-1252 oder auf auto.</translation>
    </message>
    <message>
      <source>“%1” cannot be read. %2</source>
      <translation>„%1“ kann nicht gelesen werden. %2</translation>
    </message>
    <message>
      <source>“%1” cannot be swept; name each setting of chunking or retrieval once, with its values, such as chunking.size=200,400.</source>
      <translation>„%1“ lässt sich nicht durchprobieren; nennen Sie jede Einstellung von chunking oder retrieval einmal mit ihren Werten, etwa chunking.size=200,400.</translation>
    </message>
    <message>
      <source>“%1” cannot be written; choose a place in a folder that exists and is writable.</source>
      <translation>„%1“ kann nicht geschrieben werden; wählen Sie einen vorhandenen, beschreibbaren Ordner.</translation>
    </message>
    <message>
      <source>“%1” cannot hold two versions of a message; end the name in .docx, .html or .txt.</source>
      <translation>„%1“ kann nicht zwei Fassungen einer Meldung enthalten; lassen Sie den Namen auf .docx, .html oder .txt enden.</translation>
    </message>
    <message>
      <source>“%1” could not be opened (%2); check its permissions.</source>
      <translation>„%1“ konnte nicht geöffnet werden (%2); prüfen Sie die Zugriffsrechte.</translation>
    </message>
    <message>
      <source>“%1” could not be read (%2); check the disk and try again.</source>
      <translation>„%1“ konnte nicht gelesen werden (%2); prüfen Sie den Datenträger und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>“%1” could not be written (%2); choose another place or free some space.</source>
      <translation>„%1“ konnte nicht geschrieben werden (%2); wählen Sie einen anderen Ort oder geben Sie Speicherplatz frei.</translation>
    </message>
    <message>
      <source>“%1” does not exist; check the name and the folder.</source>
      <translation>„%1“ existiert nicht; prüfen Sie Namen und Ordner.</translation>
    </message>
    <message>
      <source>“%1” does not fit the field: %2.</source>
      <translation>„%1“ passt nicht zum Feld: %2.</translation>
    </message>
    <message>
      <source>“%1” has no open target for the new words; end the name in .docx, .html or .txt.</source>
      <translation>„%1“ hat keinen offenen Zieltext für die neuen Wörter; lassen Sie den Namen auf .docx, .html oder .txt enden.</translation>
    </message>
    <message>
      <source>“%1” has no page %2; its last is %3.</source>
      <translation>„%1“ hat keine Seite %2; die letzte ist %3.</translation>
    </message>
    <message>
      <source>“%1” has no pages; leave out sections instead.</source>
      <translation>„%1“ hat keine Seiten; lassen Sie stattdessen Abschnitte aus.</translation>
    </message>
    <message>
      <source>“%1” holds no term; give each its own line.</source>
      <translation>„%1“ enthält keinen Begriff; schreiben Sie jeden in eine eigene Zeile.</translation>
    </message>
    <message>
      <source>“%1” holds only white space; choose a file with some text in it.</source>
      <translation>„%1“ enthält nur Leerraum; wählen Sie eine Datei mit Text.</translation>
    </message>
    <message>
      <source>“%1” is a DjVu or PostScript file, which cannot be read; convert it to PDF.</source>
      <translation>„%1“ ist eine DjVu- oder PostScript-Datei und kann nicht gelesen werden; wandeln Sie sie in PDF um.</translation>
    </message>
    <message>
      <source>“%1” is a Kindle book, which cannot be read; convert it to EPUB.</source>
      <translation>„%1“ ist ein Kindle-Buch und kann nicht gelesen werden; wandeln Sie es in EPUB um.</translation>
    </message>
    <message>
      <source>“%1” is a Word document in the older DOC format, which cannot be read; save it as DOCX.</source>
      <translation>„%1“ ist ein Word-Dokument im älteren DOC-Format und kann nicht gelesen werden; speichern Sie es als DOCX.</translation>
    </message>
    <message>
      <source>“%1” is a binary file, with NUL or other control bytes; choose a document or a text file. If it is text in UTF-16, set document.encoding to UTF-16LE or UTF-16BE.</source>
      <translation>„%1“ ist eine Binärdatei mit NUL- oder anderen Steuerbytes; wählen Sie ein Dokument oder eine Textdatei. Wenn es Text in UTF-16 ist, setzen Sie document.encoding auf UTF-16LE oder UTF-16BE.</translation>
    </message>
    <message>
      <source>“%1” is a built-in preset; choose another name.</source>
      <translation>„%1“ ist eine integrierte Voreinstellung; wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>“%1” is a file, but the results need a folder; name one.</source>
      <translation>„%1“ ist eine Datei, die Ergebnisse benötigen aber einen Ordner; geben Sie einen an.</translation>
    </message>
    <message>
      <source>“%1” is a folder; choose a file in it.</source>
      <translation>„%1“ ist ein Ordner; wählen Sie eine Datei darin.</translation>
    </message>
    <message>
      <source>“%1” is a picture of a kind that cannot be read; if it shows a page, save it as PNG.</source>
      <translation>„%1“ ist ein Bild einer Art, die nicht gelesen werden kann; wenn es eine Seite zeigt, speichern Sie es als PNG.</translation>
    </message>
    <message>
      <source>“%1” is a presentation of a kind that cannot be read; save it as PPTX.</source>
      <translation>„%1“ ist eine Präsentation einer Art, die nicht gelesen werden kann; speichern Sie sie als PPTX.</translation>
    </message>
    <message>
      <source>“%1” is a source, which is never replaced; choose another name.</source>
      <translation>„%1“ ist eine Quelle und wird nie ersetzt; wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>“%1” is a spreadsheet of a kind that cannot be read; save it as XLSX.</source>
      <translation>„%1“ ist eine Tabelle einer Art, die nicht gelesen werden kann; speichern Sie sie als XLSX.</translation>
    </message>
    <message>
      <source>“%1” is an RTF document, which cannot be read; save it as DOCX or ODT.</source>
      <translation>„%1“ ist ein RTF-Dokument und kann nicht gelesen werden; speichern Sie es als DOCX oder ODT.</translation>
    </message>
    <message>
      <source>“%1” is an archive, which cannot be read; unpack it and choose the files in it.</source>
      <translation>„%1“ ist ein Archiv und kann nicht gelesen werden; entpacken Sie es und wählen Sie die Dateien darin.</translation>
    </message>
    <message>
      <source>“%1” is an encrypted Office document, which cannot be read; save a copy without the password.</source>
      <translation>„%1“ ist ein verschlüsseltes Office-Dokument und kann nicht gelesen werden; speichern Sie eine Kopie ohne Passwort.</translation>
    </message>
    <message>
      <source>“%1” is an older or encrypted Office document, which cannot be read; save it as DOCX or PDF.</source>
      <translation>„%1“ ist ein älteres oder verschlüsseltes Office-Dokument und kann nicht gelesen werden; speichern Sie es als DOCX oder PDF.</translation>
    </message>
    <message>
      <source>“%1” is damaged or is not a GGUF model; get the file again.</source>
      <translation>„%1“ ist beschädigt oder kein GGUF-Modell; holen Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>“%1” is damaged or is not a tokenizer.json, as %2; get the file again from the model’s publisher.</source>
      <translation>„%1“ ist beschädigt oder keine tokenizer.json (%2); beziehen Sie die Datei erneut vom Herausgeber des Modells.</translation>
    </message>
    <message>
      <source>“%1” is damaged, or is not what its name says (%2); get a new copy, or give it the right ending.</source>
      <translation>„%1“ ist beschädigt oder nicht das, was der Name angibt (%2); besorgen Sie eine neue Kopie, oder geben Sie der Datei die richtige Endung.</translation>
    </message>
    <message>
      <source>“%1” is empty; choose a file with some text in it.</source>
      <translation>„%1“ ist leer; wählen Sie eine Datei mit Text.</translation>
    </message>
    <message>
      <source>“%1” is in the way: it is not an earlier result, or has been changed since; move it, or choose another folder.</source>
      <translation>„%1“ ist im Weg: Es ist kein früheres Ergebnis oder wurde seither geändert; verschieben Sie es oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <source>“%1” is larger than the limit of %2; check that it is the right file.</source>
      <translation>„%1“ überschreitet das Limit von %2; prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
      <source>“%1” is larger than the limit of %2; split it into smaller files.</source>
      <translation>„%1“ überschreitet das Limit von %2; teilen Sie den Inhalt auf kleinere Dateien auf.</translation>
    </message>
    <message>
      <source>“%1” is missing, unknown or has a bad value</source>
      <translation>„%1“ fehlt, ist unbekannt oder hat einen ungültigen Wert</translation>
    </message>
    <message>
      <source>“%1” is no file that can be read; check %2.</source>
      <translation>„%1“ ist keine lesbare Datei; prüfen Sie %2.</translation>
    </message>
    <message>
      <source>“%1” is no type of field; use one of: %2.</source>
      <translation>„%1“ ist kein Feldtyp; verwenden Sie einen von diesen: %2.</translation>
    </message>
    <message>
      <source>“%1” is not UTF-8, and its encoding cannot be told from its text; name it in document.encoding, or save the file as UTF-8.</source>
      <translation>„%1“ ist nicht UTF-8, und die Kodierung lässt sich am Text nicht erkennen; geben Sie sie in document.encoding an, oder speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
      <source>“%1” is not a TMX file; export the memory as TMX.</source>
      <translation>„%1“ ist keine TMX-Datei; exportieren Sie den Übersetzungsspeicher als TMX.</translation>
    </message>
    <message>
      <source>“%1” is not a list of pages; write one such as 1-4, 9.</source>
      <translation>„%1“ ist keine Seitenliste; schreiben Sie zum Beispiel 1-4, 9.</translation>
    </message>
    <message>
      <source>“%1” is not a part of it</source>
      <translation>„%1“ ist kein Teil davon</translation>
    </message>
    <message>
      <source>“%1” is not a priority; write a file’s name, = and a whole number.</source>
      <translation>„%1“ ist keine Priorität; geben Sie einen Dateinamen, = und eine ganze Zahl an.</translation>
    </message>
    <message>
      <source>“%1” is not a reviewer’s table of this result; choose the DOCX file that was exported from it.</source>
      <translation>„%1“ ist keine Tabelle zur Durchsicht dieses Ergebnisses; wählen Sie die daraus exportierte DOCX-Datei.</translation>
    </message>
    <message>
      <source>“%1” is not a table of questions; its first row needs the columns “question” and “quote”, or “question” and “references”.</source>
      <translation>„%1“ ist keine Fragentabelle; die erste Zeile braucht die Spalten „question“ und „quote“ oder „question“ und „references“.</translation>
    </message>
    <message>
      <source>“%1” is not offered; see “chunkwright-cli models --set model.provider=local”.</source>
      <translation>„%1“ wird nicht angeboten; siehe „chunkwright-cli models --set model.provider=local“.</translation>
    </message>
    <message>
      <source>“%1” is not text; save the glossary as CSV.</source>
      <translation>„%1“ ist kein Text; speichern Sie das Glossar als CSV.</translation>
    </message>
    <message>
      <source>“%1” is not valid %2 at line %3, so it is damaged, cut off or in another encoding; name that in document.encoding, or save the file again as UTF-8.</source>
      <translation>„%1“ ist in Zeile %3 kein gültiges %2, also beschädigt, abgeschnitten oder anders kodiert; geben Sie die Kodierung in document.encoding an, oder speichern Sie die Datei erneut als UTF-8.</translation>
    </message>
    <message>
      <source>“%1” is not valid JSON: %2; correct the file and save it as UTF-8.</source>
      <translation>„%1“ ist kein gültiges JSON: %2; korrigieren Sie die Datei und speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
      <source>“%1” is not valid XML at line %2; export it again.</source>
      <translation>„%1“ ist in Zeile %2 kein gültiges XML; exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>“%1” is read by the run, and is never replaced; choose another name.</source>
      <translation>„%1“ wird vom Lauf gelesen und nie ersetzt; wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>“%1” is sound or video, which cannot be read; choose its transcript or subtitles.</source>
      <translation>„%1“ ist eine Audio- oder Videodatei und kann nicht gelesen werden; wählen Sie ihr Transkript oder ihre Untertitel.</translation>
    </message>
    <message>
      <source>“%1” is unpriced; set model.price.input and model.price.output to see its cost.</source>
      <translation>„%1“ hat keinen Preis; setzen Sie model.price.input und model.price.output, um die Kosten zu sehen.</translation>
    </message>
    <message>
      <source>“%1” lacks the reasoning effort “%2”, and gets “%3”.</source>
      <translation>„%1“ kennt den Denkaufwand „%2“ nicht und erhält „%3“.</translation>
    </message>
    <message>
      <source>“%1” lies too deep within other files; save it on its own.</source>
      <translation>„%1“ liegt zu tief in anderen Dateien; speichern Sie die Datei einzeln.</translation>
    </message>
    <message>
      <source>“%1” makes vectors and no text; choose another model.</source>
      <translation>„%1“ erzeugt Vektoren und keinen Text; wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
      <source>“%1” needs about %2 of memory, and this computer has %3; choose a smaller model or context window.</source>
      <translation>„%1“ braucht etwa %2 Arbeitsspeicher, dieser Computer hat %3; wählen Sie ein kleineres Modell oder Kontextfenster.</translation>
    </message>
    <message>
      <source>“%1” no longer reads as it did when this session began; export in another format, or open the file and run it again.</source>
      <translation>„%1“ wird nicht mehr so gelesen wie zu Beginn dieser Sitzung; exportieren Sie in ein anderes Format, oder öffnen Sie die Datei und führen Sie sie erneut aus.</translation>
    </message>
    <message>
      <source>“%1” or one of: %2</source>
      <translation>„%1“ oder einer dieser Werte: %2</translation>
    </message>
    <message>
      <source>“%1” sets nothing; write it as key=value, such as chunking.size=2000.</source>
      <translation>„%1“ setzt nichts; verwenden Sie die Form Schlüssel=Wert, etwa chunking.size=2000.</translation>
    </message>
    <message>
      <source>“%1” takes no reasoning effort.</source>
      <translation>„%1“ kennt keinen Denkaufwand.</translation>
    </message>
    <message>
      <source>“%1” uses %2, which cannot be counted exactly here; choose a byte-level BPE tokenizer such as that of Llama 3, Qwen or SmolLM2, or unset model.tokenizer for an estimate.</source>
      <translation>„%1“ verwendet %2, womit sich hier nicht exakt zählen lässt; wählen Sie einen Byte-Level-BPE-Tokenizer wie den von Llama 3, Qwen oder SmolLM2, oder setzen Sie model.tokenizer für eine Schätzung zurück.</translation>
    </message>
    <message>
      <source>“%1” was left untranslated.</source>
      <translation>„%1“ blieb unübersetzt.</translation>
    </message>
    <message>
      <source>“%1” was read as %2; if that is wrong, set document.encoding.</source>
      <translation>„%1“ wurde als %2 gelesen; falls das falsch ist, setzen Sie document.encoding.</translation>
    </message>
    <message>
      <source>“%1” was rewritten rather than corrected.</source>
      <translation>„%1“ wurde umgeschrieben statt korrigiert.</translation>
    </message>
    <message>
      <source>“%2” for “%1”</source>
      <translation>„%2“ für „%1“</translation>
    </message>
    <message>
      <source>“chunked_enabled” must be true or false.</source>
      <translation>„chunked_enabled“ muss true oder false sein.</translation>
    </message>
    <message>
      <source>“chunkwright-cli COMMAND --help” lists a command’s options.</source>
      <translation>„chunkwright-cli BEFEHL --help“ listet die Optionen eines Befehls auf.</translation>
    </message>
    <message>
      <source>“document” or “record”: what has a row in an extracted table.</source>
      <translation>„document“ oder „record“: wofür eine Zeile der extrahierten Tabelle steht.</translation>
    </message>
    <message>
      <source>“messages” must be a list of objects with a role and content.</source>
      <translation>„messages“ muss eine Liste von Objekten mit role und content sein.</translation>
    </message>
    <message>
      <source>“quick” takes them from the text at no cost, “same” has the run’s model write them, and any other value names a model of the same provider.</source>
      <translation>„quick“ entnimmt die Zusammenfassungen kostenlos dem Text, „same“ lässt sie vom Modell des Laufs schreiben, und jeder andere Wert nennt ein Modell desselben Anbieters.</translation>
    </message>
    <message>
      <source>“serve” asks any further client to try again.</source>
      <translation>„serve“ bittet jeden weiteren Client, es erneut zu versuchen.</translation>
    </message>
    <message>
      <source>“serve” refuses a larger body.</source>
      <translation>„serve“ lehnt einen größeren Body ab.</translation>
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
      <translation>Löschen…</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Herunterladen</translation>
    </message>
    <message>
      <source>Downloaded</source>
      <translation>Geladen</translation>
    </message>
    <message>
      <source>Good for</source>
      <translation>Gut für</translation>
    </message>
    <message>
      <source>It needs no key, costs nothing, and your documents stay on this computer. A hosted model is faster and makes fewer mistakes.</source>
      <translation>Es braucht keinen Schlüssel, kostet nichts, und Ihre Dokumente bleiben auf diesem Computer. Ein gehostetes Modell ist schneller und macht weniger Fehler.</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelle</translation>
    </message>
    <message>
      <source>Models (*.gguf)</source>
      <translation>Modelle (*.gguf)</translation>
    </message>
    <message>
      <source>RAM</source>
      <translation>RAM</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Use a GGUF file…</source>
      <translation>GGUF-Datei verwenden…</translation>
    </message>
    <message>
      <source>about %1</source>
      <translation>etwa %1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::AnswerSheet</name>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <source>The notes that it was made of</source>
      <translation>Die Notizen, aus denen es entstand</translation>
    </message>
    <message>
      <source>Your text is stored, and stays when the document is run again.</source>
      <translation>Ihr Text wird gespeichert und bleibt auch bei einem neuen Lauf des Dokuments erhalten.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::AuditSheet</name>
    <message>
      <source>%1.</source>
      <translation>%1.</translation>
    </message>
    <message>
      <source>Check a translation</source>
      <translation>Übersetzung prüfen</translation>
    </message>
    <message>
      <source>Choose both files. They are compared sentence by sentence, and no model is asked.</source>
      <translation>Wählen Sie beide Dateien. Sie werden Satz für Satz verglichen, ohne ein Modell zu fragen.</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>Wählen…</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Vergleichen</translation>
    </message>
    <message>
      <source>Comparing…</source>
      <translation>Wird verglichen…</translation>
    </message>
    <message>
      <source>Export an HTML report</source>
      <translation>HTML-Bericht exportieren</translation>
    </message>
    <message>
      <source>Export an HTML report…</source>
      <translation>HTML-Bericht exportieren…</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>Befund</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Befunde</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Stelle</translation>
    </message>
    <message>
      <source>Save as a memory</source>
      <translation>Als Übersetzungsspeicher speichern</translation>
    </message>
    <message>
      <source>Save as a memory…</source>
      <translation>Als Übersetzungsspeicher speichern…</translation>
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation>Gespeichert unter %1.</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <source>Translation</source>
      <translation>Übersetzung</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Banner</name>
    <message>
      <source>Dismiss</source>
      <translation>Ausblenden</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::BriefSheet</name>
    <message>
      <source>Apply</source>
      <translation>Anwenden</translation>
    </message>
    <message>
      <source>Brief</source>
      <translation>Vorgaben</translation>
    </message>
    <message>
      <source>Have the model propose one from a sample</source>
      <translation>Vom Modell anhand einer Stichprobe vorschlagen lassen</translation>
    </message>
    <message>
      <source>It goes with every chunk, so that chunks which run at the same time decide alike. After a change, all of them are asked for again.</source>
      <translation>Sie gehen mit jedem Chunk mit, damit gleichzeitig laufende Chunks gleich entscheiden. Nach einer Änderung werden alle neu angefragt.</translation>
    </message>
    <message>
      <source>Look it over before you apply it.</source>
      <translation>Sehen Sie sie durch, bevor Sie sie übernehmen.</translation>
    </message>
    <message>
      <source>Open a document and connect a model first.</source>
      <translation>Öffnen Sie zuerst ein Dokument und verbinden Sie ein Modell.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Stoppen</translation>
    </message>
    <message>
      <source>The subject, the register, the form of address and the names.</source>
      <translation>Das Thema, die Stilebene, die Anrede und die Namen.</translation>
    </message>
    <message>
      <source>There is no key for %1; connect the model first.</source>
      <translation>Für %1 gibt es keinen Schlüssel; verbinden Sie zuerst das Modell.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChangeBar</name>
    <message>
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <source>%1 · %2</source>
      <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln open change(s)</source>
      <translation>
        <numerusform>%Ln offene Änderung</numerusform>
        <numerusform>%Ln offene Änderungen</numerusform>
      </translation>
    </message>
    <message>
      <source>Accept all</source>
      <translation>Alle annehmen</translation>
    </message>
    <message>
      <source>Capitals</source>
      <translation>Großschreibung</translation>
    </message>
    <message>
      <source>Every change in this document</source>
      <translation>Jede Änderung in diesem Dokument</translation>
    </message>
    <message>
      <source>Formatting</source>
      <translation>Formatierung</translation>
    </message>
    <message>
      <source>No change is open</source>
      <translation>Keine Änderung ist offen</translation>
    </message>
    <message>
      <source>Punctuation</source>
      <translation>Zeichensetzung</translation>
    </message>
    <message>
      <source>Reject all</source>
      <translation>Alle ablehnen</translation>
    </message>
    <message>
      <source>Spelling</source>
      <translation>Rechtschreibung</translation>
    </message>
    <message>
      <source>White space</source>
      <translation>Leerraum</translation>
    </message>
    <message>
      <source>Wording</source>
      <translation>Wortwahl</translation>
    </message>
    <message>
      <source>acceptance</source>
      <translation>Annahme</translation>
    </message>
    <message>
      <source>rejection</source>
      <translation>Ablehnung</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChunkGrid</name>
    <message>
      <source>%1: %2</source>
      <translation>%1: %2</translation>
    </message>
    <message>
      <source>The state of each chunk</source>
      <translation>Der Zustand jedes Chunks</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChunkSummary</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s)</source>
      <translation>
        <numerusform>%Ln Chunk</numerusform>
        <numerusform>%Ln Chunks</numerusform>
      </translation>
    </message>
    <message>
      <source>Chunk sizes</source>
      <translation>Chunk-Größen</translation>
    </message>
    <message>
      <source>Chunk sizes in tokens</source>
      <translation>Chunk-Größen in Tokens</translation>
    </message>
    <message>
      <source>Chunks</source>
      <translation>Chunks</translation>
    </message>
    <message>
      <source>Covered</source>
      <translation>Abgedeckt</translation>
    </message>
    <message>
      <source>Mean fill</source>
      <translation>Ø Füllung</translation>
    </message>
    <message>
      <source>Natural cuts</source>
      <translation>Natürl. Schnitte</translation>
    </message>
    <message>
      <source>No chunks yet</source>
      <translation>Noch keine Chunks</translation>
    </message>
    <message>
      <source>Over limit</source>
      <translation>Über Limit</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <source>Word, forced</source>
      <translation>Wort, erzwungen</translation>
    </message>
    <message>
      <source>largest, in tokens</source>
      <translation>größter, in Tokens</translation>
    </message>
    <message>
      <source>limit %1 tokens</source>
      <translation>Limit %1 Tokens</translation>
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
      <translation>%1, erzwungen</translation>
    </message>
    <message>
      <source>Ends at</source>
      <translation>Endet bei</translation>
    </message>
    <message>
      <source>Section</source>
      <translation>Abschnitt</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChunksView</name>
    <message>
      <source>Current</source>
      <translation>Aktuell</translation>
    </message>
    <message>
      <source>No chunks yet</source>
      <translation>Noch keine Chunks</translation>
    </message>
    <message>
      <source>Pinned</source>
      <translation>Angeheftet</translation>
    </message>
    <message>
      <source>The document and its chunks</source>
      <translation>Das Dokument und seine Chunks</translation>
    </message>
    <message>
      <source>The document under the pinned settings</source>
      <translation>Das Dokument mit den angehefteten Einstellungen</translation>
    </message>
    <message>
      <source>clearing of the cuts</source>
      <translation>Schnitte löschen</translation>
    </message>
    <message>
      <source>joining of two chunks</source>
      <translation>Chunks verbinden</translation>
    </message>
    <message>
      <source>move of a cut</source>
      <translation>Schnitt verschieben</translation>
    </message>
    <message>
      <source>new cut</source>
      <translation>Schnitt setzen</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Commands</name>
    <message>
      <source>&amp;About Chunkwright</source>
      <translation>Über &amp;Chunkwright</translation>
    </message>
    <message>
      <source>&amp;Accept</source>
      <translation>&amp;Annehmen</translation>
    </message>
    <message>
      <source>&amp;Accept as it is</source>
      <translation>So &amp;annehmen</translation>
    </message>
    <message>
      <source>&amp;Brief…</source>
      <translation>Vorga&amp;ben…</translation>
    </message>
    <message>
      <source>&amp;Cancel</source>
      <translation>&amp;Abbrechen</translation>
    </message>
    <message>
      <source>&amp;Check a translation</source>
      <translation>Übersetzung &amp;prüfen</translation>
    </message>
    <message>
      <source>&amp;Chunks</source>
      <translation>&amp;Chunks</translation>
    </message>
    <message>
      <source>&amp;Close the document</source>
      <translation>Dokument s&amp;chließen</translation>
    </message>
    <message>
      <source>&amp;Connect a model…</source>
      <translation>&amp;Modell verbinden…</translation>
    </message>
    <message>
      <source>&amp;Discard my changes…</source>
      <translation>Meine Änderungen ver&amp;werfen…</translation>
    </message>
    <message>
      <source>&amp;Edit the result…</source>
      <translation>Ergebnis &amp;bearbeiten…</translation>
    </message>
    <message>
      <source>&amp;End this chunk here</source>
      <translation>Chunk hier &amp;beenden</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>E&amp;xportieren…</translation>
    </message>
    <message>
      <source>&amp;Fields to extract…</source>
      <translation>Zu extrahierende &amp;Felder…</translation>
    </message>
    <message>
      <source>&amp;Find…</source>
      <translation>&amp;Suchen…</translation>
    </message>
    <message>
      <source>&amp;Glossary…</source>
      <translation>&amp;Glossar…</translation>
    </message>
    <message>
      <source>&amp;Import…</source>
      <translation>&amp;Importieren…</translation>
    </message>
    <message>
      <source>&amp;Join with the next chunk</source>
      <translation>Mit nächstem Chunk &amp;verbinden</translation>
    </message>
    <message>
      <source>&amp;Next change</source>
      <translation>&amp;Nächste Änderung</translation>
    </message>
    <message>
      <source>&amp;Next chunk</source>
      <translation>&amp;Nächster Chunk</translation>
    </message>
    <message>
      <source>&amp;Next flag</source>
      <translation>&amp;Nächste Markierung</translation>
    </message>
    <message>
      <source>&amp;Open documents…</source>
      <translation>&amp;Dokumente öffnen…</translation>
    </message>
    <message>
      <source>&amp;Paste as a document</source>
      <translation>Als Dokument &amp;einfügen</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Pause</translation>
    </message>
    <message>
      <source>&amp;Previous change</source>
      <translation>&amp;Vorige Änderung</translation>
    </message>
    <message>
      <source>&amp;Previous chunk</source>
      <translation>&amp;Vorheriger Chunk</translation>
    </message>
    <message>
      <source>&amp;Previous flag</source>
      <translation>&amp;Vorherige Markierung</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Beenden</translation>
    </message>
    <message>
      <source>&amp;Reject</source>
      <translation>A&amp;blehnen</translation>
    </message>
    <message>
      <source>&amp;Reset all</source>
      <translation>Alles &amp;zurücksetzen</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>A&amp;usführen</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <comment>the view of a run</comment>
      <translation>&amp;Lauf</translation>
    </message>
    <message>
      <source>&amp;Run this chunk again</source>
      <translation>&amp;Chunk erneut ausführen</translation>
    </message>
    <message>
      <source>&amp;Save as a preset…</source>
      <translation>Als Voreinstellung &amp;speichern…</translation>
    </message>
    <message>
      <source>&amp;Settings</source>
      <translation>&amp;Einstellungen</translation>
    </message>
    <message>
      <source>&amp;Split and run again</source>
      <translation>&amp;Teilen und erneut ausführen</translation>
    </message>
    <message>
      <source>&amp;Summarise an essay</source>
      <translation>Essay &amp;zusammenfassen</translation>
    </message>
    <message>
      <source>&amp;Try this chunk</source>
      <translation>&amp;Chunk ausprobieren</translation>
    </message>
    <message>
      <source>&amp;What was read…</source>
      <translation>&amp;Gelesener Inhalt…</translation>
    </message>
    <message>
      <source>&amp;Write the sections</source>
      <translation>Abschnitte &amp;schreiben</translation>
    </message>
    <message>
      <source>Add a ter&amp;m…</source>
      <translation>Begri&amp;ff hinzufügen…</translation>
    </message>
    <message>
      <source>Add a test &amp;question for the selection…</source>
      <translation>&amp;Testfrage zur Auswahl hinzufügen…</translation>
    </message>
    <message>
      <source>As &amp;CSV…</source>
      <translation>Als &amp;CSV…</translation>
    </message>
    <message>
      <source>As &amp;JSON Lines…</source>
      <translation>Als &amp;JSON Lines…</translation>
    </message>
    <message>
      <source>As JSON Lines with &amp;vectors…</source>
      <translation>Als JSON Lines mit &amp;Vektoren…</translation>
    </message>
    <message>
      <source>As a &amp;folder of files…</source>
      <translation>Als &amp;Ordner mit Dateien…</translation>
    </message>
    <message>
      <source>Ask a&amp;gain with a note…</source>
      <translation>Mit &amp;Hinweis neu anfragen…</translation>
    </message>
    <message>
      <source>Ask again for the col&amp;umn…</source>
      <translation>S&amp;palte neu anfragen…</translation>
    </message>
    <message>
      <source>C&amp;lear the cuts made by hand</source>
      <translation>Manuelle Schnitte &amp;löschen</translation>
    </message>
    <message>
      <source>C&amp;onfirm and go on</source>
      <translation>Bestätigen &amp;und weiter</translation>
    </message>
    <message>
      <source>Check a trans&amp;lation…</source>
      <translation>Übersetzung &amp;prüfen…</translation>
    </message>
    <message>
      <source>Close &amp;all</source>
      <translation>A&amp;lle schließen</translation>
    </message>
    <message>
      <source>Collect &amp;later</source>
      <translation>Später abho&amp;len</translation>
    </message>
    <message>
      <source>Copy as co&amp;mmand</source>
      <translation>Als &amp;Befehl kopieren</translation>
    </message>
    <message>
      <source>Cut &amp;here</source>
      <translation>&amp;Hier schneiden</translation>
    </message>
    <message>
      <source>Export a PDF on new pa&amp;ges</source>
      <translation>PDF auf &amp;neuen Seiten exportieren</translation>
    </message>
    <message>
      <source>Export a table for a re&amp;viewer…</source>
      <translation>Tabelle zur D&amp;urchsicht exportieren…</translation>
    </message>
    <message>
      <source>Export a translation &amp;memory…</source>
      <translation>Übersetzungss&amp;peicher exportieren…</translation>
    </message>
    <message>
      <source>Export an &amp;HTML report…</source>
      <translation>&amp;HTML-Bericht exportieren…</translation>
    </message>
    <message>
      <source>Export rewrites &amp;bilingually</source>
      <translation>&amp;Neufassungen zweisprachig exportieren</translation>
    </message>
    <message>
      <source>Export with &amp;tracked changes</source>
      <translation>&amp;Mit Änderungsverfolgung exportieren</translation>
    </message>
    <message>
      <source>Find &amp;next</source>
      <translation>Weiters&amp;uchen</translation>
    </message>
    <message>
      <source>Find pre&amp;vious</source>
      <translation>Rü&amp;ckwärts suchen</translation>
    </message>
    <message>
      <source>Memor&amp;y…</source>
      <translation>Übersetzungss&amp;peicher…</translation>
    </message>
    <message>
      <source>Open a &amp;folder…</source>
      <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
      <source>Open the &amp;sample</source>
      <translation>Bei&amp;spiel öffnen</translation>
    </message>
    <message>
      <source>Pick an a&amp;ttempt…</source>
      <translation>Versuch &amp;wählen…</translation>
    </message>
    <message>
      <source>Pin to c&amp;ompare</source>
      <translation>Zum Vergleich &amp;anheften</translation>
    </message>
    <message>
      <source>Plan the &amp;outline</source>
      <translation>&amp;Gliederung planen</translation>
    </message>
    <message>
      <source>R&amp;esult</source>
      <translation>E&amp;rgebnis</translation>
    </message>
    <message>
      <source>Re&amp;place in the result…</source>
      <translation>Im Er&amp;gebnis ersetzen…</translation>
    </message>
    <message>
      <source>Res&amp;ume</source>
      <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
      <source>Retr&amp;ieval</source>
      <translation>&amp;Abruf</translation>
    </message>
    <message>
      <source>Retry the &amp;failed</source>
      <translation>Fehlgeschlagene &amp;wiederholen</translation>
    </message>
    <message>
      <source>Run &amp;again…</source>
      <translation>&amp;Erneut ausführen…</translation>
    </message>
    <message>
      <source>Run this document fi&amp;rst</source>
      <translation>Dieses Dokument &amp;zuerst ausführen</translation>
    </message>
    <message>
      <source>Run with &amp;changes…</source>
      <translation>&amp;Mit Änderungen ausführen…</translation>
    </message>
    <message>
      <source>Score chunk se&amp;ttings</source>
      <translation>Chunks &amp;bewerten</translation>
    </message>
    <message>
      <source>Show the e&amp;xact prompt</source>
      <translation>E&amp;xakten Prompt anzeigen</translation>
    </message>
    <message>
      <source>Side&amp;bar</source>
      <translation>&amp;Seitenleiste</translation>
    </message>
    <message>
      <source>T&amp;oken boundaries</source>
      <translation>&amp;Tokengrenzen</translation>
    </message>
    <message>
      <source>Take back a rev&amp;iewer’s table…</source>
      <translation>Durch&amp;gesehene Tabelle übernehmen…</translation>
    </message>
    <message>
      <source>The pa&amp;ges of a PDF</source>
      <translation>Die Seiten eines P&amp;DF</translation>
    </message>
    <message>
      <source>Write a &amp;long answer</source>
      <translation>&amp;Lange Antwort schreiben</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ComparisonHeader</name>
    <message>
      <source>%1 forced</source>
      <translation>%1 erzwungen</translation>
    </message>
    <message>
      <source>%1 full</source>
      <translation>%1 gefüllt</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s)</source>
      <translation>
        <numerusform>%Ln Chunk</numerusform>
        <numerusform>%Ln Chunks</numerusform>
      </translation>
    </message>
    <message>
      <source>The same settings so far</source>
      <translation>Bisher dieselben Einstellungen</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ConnectionDialog</name>
    <message>
      <source>&amp;Address</source>
      <translation>&amp;Adresse</translation>
    </message>
    <message>
      <source>&amp;Key</source>
      <translation>&amp;Schlüssel</translation>
    </message>
    <message>
      <source>&amp;Model</source>
      <translation>&amp;Modell</translation>
    </message>
    <message>
      <source>&amp;Provider</source>
      <translation>An&amp;bieter</translation>
    </message>
    <message>
      <source>A key is known; paste another to replace it</source>
      <translation>Schlüssel vorhanden; zum Ersetzen neuen einfügen</translation>
    </message>
    <message>
      <source>A running server</source>
      <translation>Ein laufender Server</translation>
    </message>
    <message>
      <source>Another server compatible with OpenAI</source>
      <translation>Anderer OpenAI-kompatibler Server</translation>
    </message>
    <message>
      <source>Asking %1 for its models…</source>
      <translation>Modelle von %1 werden abgerufen…</translation>
    </message>
    <message>
      <source>Built in: echo, a dry run</source>
      <translation>Integriert: Echo, ein Trockenlauf</translation>
    </message>
    <message>
      <source>Built in: offline summariser</source>
      <translation>Integriert: Offline-Zusammenfasser</translation>
    </message>
    <message>
      <source>Connect a model</source>
      <translation>Modell verbinden</translation>
    </message>
    <message>
      <source>Context</source>
      <translation>Kontext</translation>
    </message>
    <message>
      <source>Fetches LiteLLM’s public table from %1.</source>
      <translation>Holt die öffentliche Tabelle von LiteLLM von %1.</translation>
    </message>
    <message>
      <source>Fetching the prices…</source>
      <translation>Preise werden geholt…</translation>
    </message>
    <message>
      <source>Forget the key</source>
      <translation>Schlüssel löschen</translation>
    </message>
    <message>
      <source>Found %1.</source>
      <translation>Gefunden: %1.</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>Eingabe</translation>
    </message>
    <message>
      <source>It works: the answer came in %1.</source>
      <translation>Es funktioniert: Die Antwort kam nach %1.</translation>
    </message>
    <message>
      <source>List models</source>
      <translation>Modelle abrufen</translation>
    </message>
    <message>
      <source>Look for local servers</source>
      <translation>Lokale Server suchen</translation>
    </message>
    <message>
      <source>Looking on this computer…</source>
      <translation>Suche auf diesem Rechner…</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelle</translation>
    </message>
    <message>
      <source>No keychain took the key, so it is kept in memory only until you quit.</source>
      <translation>Kein Schlüsselbund hat den Schlüssel angenommen; er bleibt daher nur bis zum Beenden im Arbeitsspeicher.</translation>
    </message>
    <message>
      <source>No model is chosen; pick one from the list, or type its name.</source>
      <translation>Es ist kein Modell gewählt; wählen Sie eines aus der Liste, oder geben Sie seinen Namen ein.</translation>
    </message>
    <message>
      <source>No server answered on this computer; start Ollama, LM Studio, vLLM or llama.cpp, and look again.</source>
      <translation>Auf diesem Rechner hat kein Server geantwortet; starten Sie Ollama, LM Studio, vLLM oder llama.cpp und suchen Sie erneut.</translation>
    </message>
    <message>
      <source>On this computer</source>
      <translation>Auf diesem Computer</translation>
    </message>
    <message>
      <source>Only if the server asks for one</source>
      <translation>Nur wenn der Server einen verlangt</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>Ausgabe</translation>
    </message>
    <message>
      <source>Paste your API key</source>
      <translation>API-Schlüssel einfügen</translation>
    </message>
    <message>
      <source>Press Download first; you can go on working while it comes.</source>
      <translation>Drücken Sie zuerst Herunterladen; Sie können währenddessen weiterarbeiten.</translation>
    </message>
    <message>
      <source>Prices are in US dollars for a million tokens.</source>
      <translation>Preise in US-Dollar pro Million Tokens.</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>Testen</translation>
    </message>
    <message>
      <source>Testing %1…</source>
      <translation>%1 wird getestet…</translation>
    </message>
    <message>
      <source>The prices are up to date.</source>
      <translation>Die Preise sind aktuell.</translation>
    </message>
    <message>
      <source>The server has no address yet; enter one that ends in /v1.</source>
      <translation>Der Server hat noch keine Adresse; geben Sie eine ein, die auf /v1 endet.</translation>
    </message>
    <message numerus="yes">
      <source>The server lists %Ln model(s).</source>
      <translation>
        <numerusform>Der Server nennt %Ln Modell.</numerusform>
        <numerusform>Der Server nennt %Ln Modelle.</numerusform>
      </translation>
    </message>
    <message>
      <source>The stored key is gone. One in an environment variable is still used.</source>
      <translation>Der gespeicherte Schlüssel ist gelöscht. Einer in einer Umgebungsvariablen wird weiterhin verwendet.</translation>
    </message>
    <message>
      <source>Update the prices</source>
      <translation>Preise aktualisieren</translation>
    </message>
    <message>
      <source>Use this model</source>
      <translation>Modell verwenden</translation>
    </message>
    <message>
      <source>With an API key</source>
      <translation>Mit API-Schlüssel</translation>
    </message>
    <message>
      <source>Workspace, if the key spans several</source>
      <translation>Workspace, falls der Schlüssel mehrere hat</translation>
    </message>
    <message>
      <source>change of model</source>
      <translation>Modell wechseln</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::CostPlot</name>
    <message>
      <source>%1 after %2</source>
      <translation>%1 nach %2</translation>
    </message>
    <message>
      <source>%1 projected after %2</source>
      <translation>voraussichtlich %1 nach %2</translation>
    </message>
    <message>
      <source>budget</source>
      <translation>Budget</translation>
    </message>
    <message>
      <source>projected</source>
      <translation>Prognose</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::CurrentProject</name>
    <message>
      <source>leaving of the project</source>
      <translation>Verlassen des Projekts</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Desk</name>
    <message>
      <source>All units</source>
      <translation>Alle Einheiten</translation>
    </message>
    <message>
      <source>Ask again for this unit</source>
      <translation>Diese Einheit neu anfragen</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>Bearbeitet</translation>
    </message>
    <message>
      <source>Flagged</source>
      <translation>Markiert</translation>
    </message>
    <message>
      <source>Gathering the units…</source>
      <translation>Die Einheiten werden gesammelt…</translation>
    </message>
    <message>
      <source>No unit to show.</source>
      <translation>Keine Einheit zu zeigen.</translation>
    </message>
    <message>
      <source>Only this unit is sent, with its present text and your note. That text stays among its versions.</source>
      <translation>Nur diese Einheit wird gesendet, mit ihrem jetzigen Text und Ihrem Hinweis. Dieser Text bleibt unter ihren Fassungen.</translation>
    </message>
    <message>
      <source>This unit has no words for a model; type in it instead.</source>
      <translation>Diese Einheit hat keine Wörter für ein Modell; bearbeiten Sie sie selbst.</translation>
    </message>
    <message>
      <source>Unreviewed</source>
      <translation>Ungeprüft</translation>
    </message>
    <message>
      <source>Which units are shown</source>
      <translation>Welche Einheiten gezeigt werden</translation>
    </message>
    <message>
      <source>Words: %1 → %2 · %3% reviewed</source>
      <translation>Wörter: %1 → %2 · %3 % geprüft</translation>
    </message>
    <message>
      <source>change of version</source>
      <translation>Wechsel der Fassung</translation>
    </message>
    <message>
      <source>confirmation</source>
      <translation>Bestätigung</translation>
    </message>
    <message>
      <source>typing</source>
      <translation>Eingabe</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::DeskModel</name>
    <message>
      <source>Being answered…</source>
      <translation>Wird beantwortet…</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>Bestätigt</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>Bearbeitet</translation>
    </message>
    <message>
      <source>Flagged</source>
      <translation>Markiert</translation>
    </message>
    <message>
      <source>From the memory</source>
      <translation>Aus dem Übersetzungsspeicher</translation>
    </message>
    <message>
      <source>No answer yet.</source>
      <translation>Noch keine Antwort.</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::DeskTable</name>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <source>Source and result</source>
      <translation>Quelle und Ergebnis</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::DocumentView</name>
    <message>
      <source>%1 cut</source>
      <translation>Schnitt: %1</translation>
    </message>
    <message>
      <source>%1 tok</source>
      <translation>%1 Tok.</translation>
    </message>
    <message>
      <source>Chunk %1 of %2</source>
      <translation>Chunk %1 von %2</translation>
    </message>
    <message>
      <source>forced cut: %1</source>
      <translation>erzwungener Schnitt: %1</translation>
    </message>
    <message>
      <source>overlap</source>
      <translation>Überlappung</translation>
    </message>
    <message>
      <source>text left out here</source>
      <translation>hier ist Text ausgelassen</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Exports</name>
    <message numerus="yes">
      <source>%Ln file(s) could not be read in full. The export will say what is missing.</source>
      <translation>
        <numerusform>%Ln Datei konnte nicht ganz gelesen werden. Der Export nennt, was fehlt.</numerusform>
        <numerusform>%Ln Dateien konnten nicht ganz gelesen werden. Der Export nennt, was fehlt.</numerusform>
      </translation>
    </message>
    <message>
      <source>Choose a folder for the results</source>
      <translation>Ordner für die Ergebnisse wählen</translation>
    </message>
    <message>
      <source>Choose a folder for the tables</source>
      <translation>Ordner für die Tabellen wählen</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>Ordner wählen…</translation>
    </message>
    <message>
      <source>Choose an empty folder for the chunks</source>
      <translation>Leeren Ordner für die Chunks wählen</translation>
    </message>
    <message>
      <source>Excel workbook (*.xlsx)</source>
      <translation>Excel-Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
      <source>Export a table for a reviewer</source>
      <translation>Tabelle zur Durchsicht exportieren</translation>
    </message>
    <message>
      <source>Export a translation memory</source>
      <translation>Übersetzungsspeicher exportieren</translation>
    </message>
    <message>
      <source>Export an HTML report</source>
      <translation>HTML-Bericht exportieren</translation>
    </message>
    <message>
      <source>Export the chunks</source>
      <translation>Chunks exportieren</translation>
    </message>
    <message>
      <source>Export the result</source>
      <translation>Ergebnis exportieren</translation>
    </message>
    <message>
      <source>Export the results</source>
      <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
      <source>Export with gaps</source>
      <translation>Mit Lücken exportieren</translation>
    </message>
    <message>
      <source>Get the vectors</source>
      <translation>Vektoren holen</translation>
    </message>
    <message>
      <source>Get the vectors?</source>
      <translation>Vektoren holen?</translation>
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
      <translation>Es wurde kein Abschnitt geschrieben. Das wird in der Datei vermerkt.</translation>
    </message>
    <message>
      <source>PDF (*.pdf)</source>
      <translation>PDF (*.pdf)</translation>
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation>Gespeichert unter %1.</translation>
    </message>
    <message>
      <source>Table (*.csv)</source>
      <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
      <source>Take back a reviewer’s table</source>
      <translation>Durchgesehene Tabelle übernehmen</translation>
    </message>
    <message>
      <source>Text (*.txt)</source>
      <translation>Text (*.txt)</translation>
    </message>
    <message numerus="yes">
      <source>The answer is missing for %Ln chunk(s). Each gap will be marked in the file.</source>
      <translation>
        <numerusform>Die Antwort fehlt für %Ln Chunk. Die Lücke wird in der Datei gekennzeichnet.</numerusform>
        <numerusform>Die Antwort fehlt für %Ln Chunks. Jede Lücke wird in der Datei gekennzeichnet.</numerusform>
      </translation>
    </message>
    <message>
      <source>The notes have not been merged into one summary. The file will say so.</source>
      <translation>Die Notizen wurden nicht zu einer Zusammenfassung zusammengeführt. Das wird in der Datei vermerkt.</translation>
    </message>
    <message>
      <source>The result is not complete</source>
      <translation>Das Ergebnis ist unvollständig</translation>
    </message>
    <message>
      <source>Web page (*.html)</source>
      <translation>Webseite (*.html)</translation>
    </message>
    <message>
      <source>Word document (*.docx)</source>
      <translation>Word-Dokument (*.docx)</translation>
    </message>
    <message>
      <source>import of a reviewer’s table</source>
      <translation>Übernahme einer durchgesehenen Tabelle</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::FieldsSheet</name>
    <message>
      <source>Apply</source>
      <translation>Anwenden</translation>
    </message>
    <message>
      <source>Each field becomes a column. Every value comes with a quote, which is looked for in the document.</source>
      <translation>Jedes Feld wird zu einer Spalte. Zu jedem Wert gehört ein Zitat, das im Dokument gesucht wird.</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>Feld</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>Felder</translation>
    </message>
    <message>
      <source>How the fields are given</source>
      <translation>Wie die Felder angegeben werden</translation>
    </message>
    <message>
      <source>JSON Schema</source>
      <translation>JSON-Schema</translation>
    </message>
    <message>
      <source>List</source>
      <translation>Liste</translation>
    </message>
    <message>
      <source>The schema of one record. Its “properties” become the columns.</source>
      <translation>Das Schema eines Datensatzes. Seine „properties“ werden zu den Spalten.</translation>
    </message>
    <message>
      <source>This schema cannot be shown as a list; change it here, or clear it.</source>
      <translation>Dieses Schema lässt sich nicht als Liste anzeigen; ändern oder löschen Sie es hier.</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Typ</translation>
    </message>
    <message>
      <source>What it means</source>
      <translation>Bedeutung</translation>
    </message>
    <message>
      <source>What to extract</source>
      <translation>Zu extrahierende Felder</translation>
    </message>
    <message>
      <source>change of fields</source>
      <translation>Felder ändern</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::FindBar</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <source>%1 of the first %2</source>
      <translation>%1 der ersten %2</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <source>Find in the document</source>
      <translation>Im Dokument suchen</translation>
    </message>
    <message>
      <source>Next match</source>
      <translation>Nächster Treffer</translation>
    </message>
    <message>
      <source>No match</source>
      <translation>Kein Treffer</translation>
    </message>
    <message>
      <source>Previous match</source>
      <translation>Vorheriger Treffer</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::FollowUpBar</name>
    <message>
      <source>Ask</source>
      <translation>Fragen</translation>
    </message>
    <message>
      <source>Ask a follow-up question, which builds on this one</source>
      <translation>Eine Folgefrage stellen, die auf dieser aufbaut</translation>
    </message>
    <message>
      <source>Follow-up question</source>
      <translation>Folgefrage</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::GlossarySheet</name>
    <message numerus="yes">
      <source>Added %Ln term(s).</source>
      <translation>
        <numerusform>%Ln Begriff hinzugefügt.</numerusform>
        <numerusform>%Ln Begriffe hinzugefügt.</numerusform>
      </translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Alle Dateien (*)</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Anwenden</translation>
    </message>
    <message>
      <source>Each chunk is sent the terms that it has, and its answer is checked for them. When you change a term, only those chunks run again. With nothing to write, a term stays as it is. For two senses, list a term twice, each with a note that says when it applies.</source>
      <translation>Jeder Chunk bekommt die Begriffe, die in ihm vorkommen, und seine Antwort wird darauf geprüft. Ändern Sie einen Begriff, laufen nur diese Chunks erneut. Ohne Angabe bleibt ein Begriff, wie er ist. Bei zwei Bedeutungen führen Sie ihn zweimal auf, je mit einer Notiz, wann sie gilt.</translation>
    </message>
    <message>
      <source>Export CSV…</source>
      <translation>CSV exportieren…</translation>
    </message>
    <message>
      <source>Export the glossary</source>
      <translation>Glossar exportieren</translation>
    </message>
    <message>
      <source>Glossaries (*.csv *.tsv *.txt *.tbx)</source>
      <translation>Glossare (*.csv *.tsv *.txt *.tbx)</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>Glossar</translation>
    </message>
    <message>
      <source>Have the model propose terms</source>
      <translation>Begriffe vorschlagen lassen</translation>
    </message>
    <message>
      <source>Have the model propose terms, for about %1</source>
      <translation>Begriffe vorschlagen lassen, für ca. %1</translation>
    </message>
    <message>
      <source>Import CSV or TBX…</source>
      <translation>CSV oder TBX importieren…</translation>
    </message>
    <message>
      <source>Import a glossary</source>
      <translation>Glossar importieren</translation>
    </message>
    <message>
      <source>Note, such as a gender</source>
      <translation>Anmerkung, etwa Genus</translation>
    </message>
    <message>
      <source>Open a document and connect a model first.</source>
      <translation>Öffnen Sie zuerst ein Dokument und verbinden Sie ein Modell.</translation>
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation>Gespeichert unter %1.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Stoppen</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>Begriff</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>Begriffe</translation>
    </message>
    <message>
      <source>The file has no term for %1.</source>
      <translation>Die Datei hat keinen Begriff für %1.</translation>
    </message>
    <message numerus="yes">
      <source>The model has proposed %Ln new term(s). Look them over before you apply them.</source>
      <translation>
        <numerusform>Das Modell hat %Ln neuen Begriff vorgeschlagen. Prüfen Sie ihn vor dem Anwenden.</numerusform>
        <numerusform>Das Modell hat %Ln neue Begriffe vorgeschlagen. Prüfen Sie sie vor dem Anwenden.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The model has read %1 of %Ln chunk(s)…</source>
      <translation>
        <numerusform>Das Modell hat %1 von %Ln Chunk gelesen…</numerusform>
        <numerusform>Das Modell hat %1 von %Ln Chunks gelesen…</numerusform>
      </translation>
    </message>
    <message>
      <source>There is no key for %1; apply your terms, and connect the model first.</source>
      <translation>Für %1 gibt es keinen Schlüssel; wenden Sie Ihre Begriffe an und verbinden Sie zuerst das Modell.</translation>
    </message>
    <message>
      <source>What to write</source>
      <translation>Wiedergabe</translation>
    </message>
    <message numerus="yes">
      <source>Your own entry was kept for %Ln more.</source>
      <translation>
        <numerusform>Bei %Ln weiteren wurde Ihr eigener Eintrag beibehalten.</numerusform>
        <numerusform>Bei %Ln weiteren wurden Ihre eigenen Einträge beibehalten.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Histogram</name>
    <message>
      <source>%1 to %2: %3</source>
      <translation>%1 bis %2: %3</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Inspector</name>
    <message>
      <source>%1 in · %2 out</source>
      <translation>%1 ein · %2 aus</translation>
    </message>
    <message>
      <source>%1, edited</source>
      <translation>%1, bearbeitet</translation>
    </message>
    <message>
      <source>%1, from the memory</source>
      <translation>%1, aus dem Speicher</translation>
    </message>
    <message>
      <source>%1, picked</source>
      <translation>%1, gewählt</translation>
    </message>
    <message>
      <source>%1, reused</source>
      <translation>%1, wiederverwendet</translation>
    </message>
    <message>
      <source>Attempts</source>
      <translation>Versuche</translation>
    </message>
    <message>
      <source>Chunk %1</source>
      <translation>Chunk %1</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Kosten</translation>
    </message>
    <message>
      <source>Latency</source>
      <translation>Latenz</translation>
    </message>
    <message>
      <source>Section</source>
      <translation>Abschnitt</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Zustand</translation>
    </message>
    <message>
      <source>Stop reason</source>
      <translation>Stoppgrund</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <source>finished</source>
      <translation>abgeschlossen</translation>
    </message>
    <message>
      <source>output limit</source>
      <translation>Ausgabelimit</translation>
    </message>
    <message>
      <source>refused</source>
      <translation>verweigert</translation>
    </message>
    <message>
      <source>stopped early</source>
      <translation>vorzeitig gestoppt</translation>
    </message>
    <message>
      <source>≈%1 in · ≈%2 out</source>
      <translation>≈%1 ein · ≈%2 aus</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Intake</name>
    <message numerus="yes">
      <source>%Ln file(s) could not be read.</source>
      <translation>
        <numerusform>%Ln Datei konnte nicht gelesen werden.</numerusform>
        <numerusform>%Ln Dateien konnten nicht gelesen werden.</numerusform>
      </translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Alle Dateien (*)</translation>
    </message>
    <message>
      <source>Documents (%1)</source>
      <translation>Dokumente (%1)</translation>
    </message>
    <message>
      <source>Dropped text</source>
      <translation>Abgelegter Text</translation>
    </message>
    <message>
      <source>Files that were left out</source>
      <translation>Ausgelassene Dateien</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Open documents</source>
      <translation>Dokumente öffnen</translation>
    </message>
    <message>
      <source>Open every document in a folder</source>
      <translation>Alle Dokumente eines Ordners öffnen</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>Passwort</translation>
    </message>
    <message>
      <source>Pasted text</source>
      <translation>Eingefügter Text</translation>
    </message>
    <message>
      <source>Show why</source>
      <translation>Grund zeigen</translation>
    </message>
    <message>
      <source>That holds no text; copy some text or a file first.</source>
      <translation>Darin ist kein Text; kopieren Sie zuerst Text oder eine Datei.</translation>
    </message>
    <message>
      <source>change of task</source>
      <translation>Aufgabe ändern</translation>
    </message>
    <message>
      <source>closing of the sample</source>
      <translation>Beispiel schließen</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::LabView</name>
    <message numerus="yes">
      <source>%Ln missed</source>
      <translation>
        <numerusform>%Ln verfehlt</numerusform>
        <numerusform>%Ln verfehlt</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s)</source>
      <translation>
        <numerusform>%Ln Frage</numerusform>
        <numerusform>%Ln Fragen</numerusform>
      </translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <source>Answers cut</source>
      <translation>Geteilte Antworten</translation>
    </message>
    <message>
      <source>Get the vectors</source>
      <translation>Vektoren holen</translation>
    </message>
    <message>
      <source>Have the model write some…</source>
      <translation>Vom Modell schreiben lassen…</translation>
    </message>
    <message>
      <source>IoU</source>
      <translation>IoU</translation>
    </message>
    <message>
      <source>Open questions</source>
      <translation>Fragen öffnen</translation>
    </message>
    <message>
      <source>Open questions…</source>
      <translation>Fragen öffnen…</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Präzision</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>Fragen</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message numerus="yes">
      <source>Remove %Ln question(s)?</source>
      <translation>
        <numerusform>%Ln Frage entfernen?</numerusform>
        <numerusform>%Ln Fragen entfernen?</numerusform>
      </translation>
    </message>
    <message>
      <source>Remove all…</source>
      <translation>Alle entfernen…</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>Entfernen…</translation>
    </message>
    <message>
      <source>Save as CSV…</source>
      <translation>Als CSV speichern…</translation>
    </message>
    <message>
      <source>Save the questions</source>
      <translation>Fragen speichern</translation>
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation>Gespeichert unter %1.</translation>
    </message>
    <message>
      <source>Scores need questions with known answers. Open a CSV file with the columns “question” and “quote”, or select an answer in Chunks and add a test question from the Edit menu.</source>
      <translation>Die Bewertung braucht Fragen mit bekannten Antworten. Öffnen Sie eine CSV-Datei mit den Spalten „question“ und „quote“, oder markieren Sie eine Antwort im Text und fügen Sie über das Menü Bearbeiten eine Testfrage hinzu.</translation>
    </message>
    <message>
      <source>Select the words of an answer in the text first.</source>
      <translation>Markieren Sie zuerst die Wörter einer Antwort im Text.</translation>
    </message>
    <message>
      <source>Table (*.csv)</source>
      <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
      <source>They go for good, unless you have saved them to a file.</source>
      <translation>Sie sind endgültig weg, sofern Sie sie nicht in einer Datei gespeichert haben.</translation>
    </message>
    <message>
      <source>Tokens retrieved</source>
      <translation>Abgerufene Tokens</translation>
    </message>
    <message>
      <source>Which question does the selection answer?</source>
      <translation>Welche Frage beantwortet die Auswahl?</translation>
    </message>
    <message>
      <source>Which settings retrieve best?</source>
      <translation>Welche Einstellungen finden am besten?</translation>
    </message>
    <message>
      <source>for each question</source>
      <translation>je Frage</translation>
    </message>
    <message>
      <source>of what is retrieved</source>
      <translation>des Abgerufenen</translation>
    </message>
    <message>
      <source>overlap with the answer</source>
      <translation>Deckung mit der Antwort</translation>
    </message>
    <message>
      <source>whole in no chunk</source>
      <translation>in keinem Chunk ganz</translation>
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
      <translation>Antwort</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::LocalModelPanel</name>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Delete “%1”?</source>
      <translation>„%1“ löschen?</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Herunterladen</translation>
    </message>
    <message>
      <source>From %1, under the licence %2.</source>
      <translation>Von %1, unter der Lizenz %2.</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Anhalten</translation>
    </message>
    <message>
      <source>Resume the download</source>
      <translation>Download fortsetzen</translation>
    </message>
    <message>
      <source>This computer has only %1 of memory.</source>
      <translation>Dieser Computer hat nur %1 Arbeitsspeicher.</translation>
    </message>
    <message>
      <source>You can download it again at any time.</source>
      <translation>Sie können es jederzeit erneut herunterladen.</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>ja</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::LocalModels</name>
    <message>
      <source>Asking %1 for “%2”…</source>
      <translation>%1 wird nach „%2“ gefragt…</translation>
    </message>
    <message>
      <source>Checking “%1”…</source>
      <translation>„%1“ wird geprüft…</translation>
    </message>
    <message>
      <source>Downloading “%1”: %2 of %3</source>
      <translation>„%1“ wird heruntergeladen: %2 von %3</translation>
    </message>
    <message>
      <source>Loading “%1”…</source>
      <translation>„%1“ wird geladen…</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::MainWindow</name>
    <message numerus="yes">
      <source>%1: %2 of %Ln chunk(s) answered.</source>
      <translation>
        <numerusform>%1: %2 von %Ln Chunk beantwortet.</numerusform>
        <numerusform>%1: %2 von %Ln Chunks beantwortet.</numerusform>
      </translation>
    </message>
    <message>
      <source>Chunks</source>
      <translation>Chunks</translation>
    </message>
    <message>
      <source>Get the vectors</source>
      <translation>Vektoren holen</translation>
    </message>
    <message>
      <source>Request</source>
      <translation>Anfrage</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Retrieval</source>
      <translation>Abruf</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Lauf</translation>
    </message>
    <message>
      <source>Stop and quit</source>
      <translation>Stoppen und beenden</translation>
    </message>
    <message>
      <source>Stop the run and quit?</source>
      <translation>Lauf stoppen und Programm beenden?</translation>
    </message>
    <message>
      <source>The answers so far are kept, and you can resume the run next time.</source>
      <translation>Die bisherigen Antworten bleiben erhalten, und Sie können den Lauf beim nächsten Mal fortsetzen.</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>Ansichten</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::MemorySheet</name>
    <message numerus="yes">
      <source>%Ln translation(s) into %1.</source>
      <translation>
        <numerusform>%Ln Übersetzung für %1.</numerusform>
        <numerusform>%Ln Übersetzungen für %1.</numerusform>
      </translation>
    </message>
    <message>
      <source>Add TMX files…</source>
      <translation>TMX-Dateien hinzufügen…</translation>
    </message>
    <message>
      <source>Add a memory</source>
      <translation>Übersetzungsspeicher hinzufügen</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Alle Dateien (*)</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Anwenden</translation>
    </message>
    <message>
      <source>Exact matches are taken without asking the model. Near ones are shown to it, and to you as you review. The files are only read.</source>
      <translation>Genaue Treffer werden übernommen, ohne das Modell zu fragen. Ähnliche werden ihm gezeigt, und Ihnen bei der Durchsicht. Die Dateien werden nur gelesen.</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Dateien</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Wird gelesen…</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Translation memories (*.tmx)</source>
      <translation>Übersetzungsspeicher (*.tmx)</translation>
    </message>
    <message>
      <source>Translation memory</source>
      <translation>Übersetzungsspeicher</translation>
    </message>
    <message>
      <source>change of memory</source>
      <translation>Wechsel des Übersetzungsspeichers</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Menus</name>
    <message>
      <source>&amp;Dark</source>
      <translation>&amp;Dunkel</translation>
    </message>
    <message>
      <source>&amp;Delete a preset</source>
      <translation>Voreinstellung &amp;löschen</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Datei</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>S&amp;prache</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>&amp;Hell</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Wiederholen</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>A&amp;usführen</translation>
    </message>
    <message>
      <source>&amp;Settings</source>
      <translation>&amp;Einstellungen</translation>
    </message>
    <message>
      <source>&amp;System</source>
      <translation>&amp;System</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>&amp;Design</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Rückgängig</translation>
    </message>
    <message>
      <source>&amp;Use a preset</source>
      <translation>&amp;Voreinstellung verwenden</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <source>A preset has that name already.</source>
      <translation>Es gibt bereits eine Voreinstellung mit diesem Namen.</translation>
    </message>
    <message>
      <source>C&amp;hanges</source>
      <translation>Än&amp;derungen</translation>
    </message>
    <message>
      <source>Chunkwright %1</source>
      <translation>Chunkwright %1</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Delete “%1”?</source>
      <translation>„%1“ löschen?</translation>
    </message>
    <message>
      <source>Export the chun&amp;ks</source>
      <translation>Chun&amp;ks exportieren</translation>
    </message>
    <message>
      <source>Export the settings</source>
      <translation>Einstellungen exportieren</translation>
    </message>
    <message>
      <source>Free software under the MIT licence, built with Qt %1.</source>
      <translation>Freie Software unter der MIT-Lizenz, erstellt mit Qt %1.</translation>
    </message>
    <message>
      <source>Import settings</source>
      <translation>Einstellungen importieren</translation>
    </message>
    <message>
      <source>Name the preset</source>
      <translation>Voreinstellung benennen</translation>
    </message>
    <message>
      <source>Puts a document of any size through a language model, and gives it back whole.</source>
      <translation>Schickt ein Dokument beliebiger Größe durch ein Sprachmodell und gibt es vollständig zurück.</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Ersetzen</translation>
    </message>
    <message>
      <source>Replace “%1”?</source>
      <translation>„%1“ ersetzen?</translation>
    </message>
    <message>
      <source>Rev&amp;iew</source>
      <translation>&amp;Prüfen</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Saved as the preset “%1”.</source>
      <translation>Als Voreinstellung „%1“ gespeichert.</translation>
    </message>
    <message>
      <source>Saved to %1, which --config reads.</source>
      <translation>Gespeichert unter %1; --config liest diese Datei.</translation>
    </message>
    <message>
      <source>The command is on the clipboard. It holds no key.</source>
      <translation>Der Befehl liegt in der Zwischenablage. Er enthält keinen Schlüssel.</translation>
    </message>
    <message>
      <source>The language changes when you next start Chunkwright. All but English are model-translated.</source>
      <translation>Die Sprache ändert sich beim nächsten Start von Chunkwright. Alle Sprachen außer Englisch sind von einem Modell übersetzt.</translation>
    </message>
    <message>
      <source>The preset goes for good.</source>
      <translation>Die Voreinstellung wird endgültig gelöscht.</translation>
    </message>
    <message>
      <source>import of settings</source>
      <translation>Einstellungen importieren</translation>
    </message>
    <message>
      <source>reset of all settings</source>
      <translation>Alle Einstellungen zurücksetzen</translation>
    </message>
    <message>
      <source>use of a preset</source>
      <translation>Voreinstellung verwenden</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Minimap</name>
    <message>
      <source>Map of the chunks</source>
      <translation>Übersicht der Chunks</translation>
    </message>
    <message>
      <source>The whole document. A wedge marks a forced cut.</source>
      <translation>Das ganze Dokument. Ein Keil kennzeichnet einen erzwungenen Schnitt.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::MissView</name>
    <message>
      <source> [cut] </source>
      <translation> [Schnitt] </translation>
    </message>
    <message>
      <source>%1 of the answer was retrieved.</source>
      <translation>%1 der Antwort wurden abgerufen.</translation>
    </message>
    <message>
      <source>All of the answer was retrieved.</source>
      <translation>Die ganze Antwort wurde abgerufen.</translation>
    </message>
    <message>
      <source>Choose a question to see what the search made of it.</source>
      <translation>Wählen Sie eine Frage, um zu sehen, was die Suche daraus gemacht hat.</translation>
    </message>
    <message>
      <source>Retrieved</source>
      <translation>Abgerufen</translation>
    </message>
    <message>
      <source>Retrieved instead</source>
      <translation>Stattdessen abgerufen</translation>
    </message>
    <message>
      <source>The answer, and what was retrieved</source>
      <translation>Die Antwort und das Abgerufene</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::OpenDocuments</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <source>Cutting into chunks…</source>
      <translation>Chunks werden geschnitten…</translation>
    </message>
    <message>
      <source>Cutting was cancelled; change or undo a setting to start it again.</source>
      <translation>Das Schneiden wurde abgebrochen; ändern Sie eine Einstellung oder machen Sie eine rückgängig, um es neu zu starten.</translation>
    </message>
    <message>
      <source>Looking for files…</source>
      <translation>Dateien werden gesucht…</translation>
    </message>
    <message>
      <source>Reading %1, %2 of %3…</source>
      <translation>%1 wird gelesen, %2 von %3…</translation>
    </message>
    <message>
      <source>Reading %1, %2…</source>
      <translation>%1 wird gelesen, %2…</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>%1 wird gelesen…</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Wird gelesen…</translation>
    </message>
    <message>
      <source>“%1” holds no file that can be read; choose a folder with documents.</source>
      <translation>„%1“ enthält keine lesbare Datei; wählen Sie einen Ordner mit Dokumenten.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::PageView</name>
    <message>
      <source>Page %1 of %2</source>
      <translation>Seite %1 von %2</translation>
    </message>
    <message>
      <source>The pages and their chunks</source>
      <translation>Die Seiten und ihre Chunks</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Vergrößern</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>Verkleinern</translation>
    </message>
    <message>
      <source>removed</source>
      <translation>entfernt</translation>
    </message>
    <message>
      <source>table</source>
      <translation>Tabelle</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ProjectList</name>
    <message>
      <source>%1 at %2</source>
      <translation>%1 bei %2</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <source>%1 · %2</source>
      <translation>%1 · %2</translation>
    </message>
    <message>
      <source>&amp;Delete…</source>
      <translation>&amp;Löschen…</translation>
    </message>
    <message>
      <source>&amp;Open</source>
      <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
      <source>&amp;Resume</source>
      <translation>F&amp;ortsetzen</translation>
    </message>
    <message>
      <source>A batch to collect</source>
      <translation>Ein Batch ist abzuholen</translation>
    </message>
    <message>
      <source>A run is under way; let it finish, or cancel it, before you open another.</source>
      <translation>Ein Lauf ist im Gange; warten Sie sein Ende ab oder brechen Sie ihn ab, bevor Sie einen anderen öffnen.</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <source>Delete “%1”?</source>
      <translation>„%1“ löschen?</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>Glossar</translation>
    </message>
    <message>
      <source>It is the project’s only run, so the project goes with it, for good. Your own files are not touched.</source>
      <translation>Es ist der einzige Lauf des Projekts, daher wird auch das Projekt endgültig gelöscht. Ihre eigenen Dateien bleiben unberührt.</translation>
    </message>
    <message>
      <source>Its answers and its ledger go for good. Your own files are not touched.</source>
      <translation>Seine Antworten und sein Kostenjournal werden endgültig gelöscht. Ihre eigenen Dateien bleiben unberührt.</translation>
    </message>
    <message>
      <source>Its batch goes on at the provider, and is billed.</source>
      <translation>Der Batch läuft beim Anbieter weiter und wird berechnet.</translation>
    </message>
    <message>
      <source>Its runs, your edits, its glossary and its brief go for good. Your own files are not touched.</source>
      <translation>Seine Läufe, Ihre Änderungen, sein Glossar und seine Vorgaben werden endgültig gelöscht. Ihre eigenen Dateien bleiben unberührt.</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Übersetzungsspeicher</translation>
    </message>
    <message>
      <source>Not all was read</source>
      <translation>Nicht alles gelesen</translation>
    </message>
    <message>
      <source>Other runs</source>
      <translation>Andere Läufe</translation>
    </message>
    <message>
      <source>Projects</source>
      <translation>Projekte</translation>
    </message>
    <message>
      <source>Re&amp;name…</source>
      <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Umbenennen</translation>
    </message>
    <message>
      <source>Rename the project</source>
      <translation>Projekt umbenennen</translation>
    </message>
    <message>
      <source>Rename the run</source>
      <translation>Lauf umbenennen</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Läufe</translation>
    </message>
    <message>
      <source>The outline is ready</source>
      <translation>Die Gliederung ist fertig</translation>
    </message>
    <message>
      <source>The project has a later run. What you change in this one does not reach that.</source>
      <translation>Das Projekt hat einen späteren Lauf. Was Sie in diesem ändern, gelangt nicht dorthin.</translation>
    </message>
    <message>
      <source>This run holds vectors, so that they are not bought again.</source>
      <translation>Dieser Lauf bewahrt Vektoren, damit sie nicht erneut gekauft werden.</translation>
    </message>
    <message>
      <source>Trial</source>
      <translation>Probe</translation>
    </message>
    <message>
      <source>What you run is kept here.</source>
      <translation>Ihre Läufe werden hier aufbewahrt.</translation>
    </message>
    <message>
      <source>today</source>
      <translation>heute</translation>
    </message>
    <message>
      <source>yesterday</source>
      <translation>gestern</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionModel</name>
    <message>
      <source>Note</source>
      <translation>Hinweis</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>Frage</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>cut</source>
      <translation>geteilt</translation>
    </message>
    <message>
      <source>model-written</source>
      <translation>vom Modell verfasst</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionOptions</name>
    <message>
      <source>%1, %2 tokens</source>
      <translation>%1, %2 Tokens</translation>
    </message>
    <message>
      <source>%1, about %2</source>
      <translation>%1, etwa %2</translation>
    </message>
    <message>
      <source>One answer for all documents</source>
      <translation>Eine Antwort für alle Dokumente</translation>
    </message>
    <message>
      <source>One summary for all documents</source>
      <translation>Eine Zusammenfassung für alle Dokumente</translation>
    </message>
    <message>
      <source>Read everything</source>
      <translation>Alles lesen</translation>
    </message>
    <message>
      <source>Search the best passages</source>
      <translation>Die besten Stellen suchen</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionShelf</name>
    <message numerus="yes">
      <source>%Ln question(s) added.</source>
      <translation>
        <numerusform>%Ln Frage hinzugefügt.</numerusform>
        <numerusform>%Ln Fragen hinzugefügt.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionsSheet</name>
    <message numerus="yes">
      <source>%Ln request(s) · %1</source>
      <translation>
        <numerusform>%Ln Anfrage · %1</numerusform>
        <numerusform>%Ln Anfragen · %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln written…</source>
      <translation>
        <numerusform>%Ln geschrieben…</numerusform>
        <numerusform>%Ln geschrieben…</numerusform>
      </translation>
    </message>
    <message>
      <source>Each is about one passage, and is kept only if its quote is in the text. They are labelled as model-written, and tend to be easier to find than people’s own.</source>
      <translation>Jede gilt einer Textstelle und bleibt nur, wenn ihr Zitat im Text steht. Sie sind als vom Modell verfasst gekennzeichnet und meist leichter zu finden als die von Menschen.</translation>
    </message>
    <message>
      <source>Have the model write questions</source>
      <translation>Fragen vom Modell schreiben lassen</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>Fragen</translation>
    </message>
    <message>
      <source>Write</source>
      <translation>Schreiben</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ReadingLine</name>
    <message>
      <source>Show the pages</source>
      <translation>Seiten zeigen</translation>
    </message>
    <message>
      <source>Show the text</source>
      <translation>Text zeigen</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ReadingSheet</name>
    <message>
      <source>%1  (p. %2)</source>
      <translation>%1  (S. %2)</translation>
    </message>
    <message>
      <source>%1% left out</source>
      <translation>%1 % ausgelassen</translation>
    </message>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation>
        <numerusform>%Ln Seite</numerusform>
        <numerusform>%Ln Seiten</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;Encoding</source>
      <translation>&amp;Kodierung</translation>
    </message>
    <message>
      <source>&amp;Remove headers, footers and navigation</source>
      <translation>Kopfzeilen, Fußzeilen und Navigation &amp;entfernen</translation>
    </message>
    <message>
      <source>&amp;Sections to work on</source>
      <translation>Zu bearbeitende &amp;Abschnitte</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Anwenden</translation>
    </message>
    <message>
      <source>As the settings say</source>
      <translation>Laut Einstellungen</translation>
    </message>
    <message>
      <source>Leave out &amp;pages</source>
      <translation>&amp;Seiten auslassen</translation>
    </message>
    <message>
      <source>Such as 1-4, 9, counted from the first page of the file</source>
      <translation>Etwa 1-4, 9, gezählt ab der ersten Seite der Datei</translation>
    </message>
    <message>
      <source>The file will be read again, whole and without the cuts made by hand.</source>
      <translation>Die Datei wird erneut gelesen, vollständig und ohne die manuellen Schnitte.</translation>
    </message>
    <message>
      <source>The text that was removed</source>
      <translation>Der entfernte Text</translation>
    </message>
    <message>
      <source>What was read of “%1”</source>
      <translation>Gelesener Inhalt von „%1“</translation>
    </message>
    <message>
      <source>choice of pages and sections</source>
      <translation>Seiten und Abschnitte wählen</translation>
    </message>
    <message>
      <source>headers and footers removed</source>
      <translation>Kopf- und Fußzeilen entfernt</translation>
    </message>
    <message>
      <source>navigation removed</source>
      <translation>Navigation entfernt</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RecallPlot</name>
    <message>
      <source>%1%</source>
      <translation>%1 %</translation>
    </message>
    <message>
      <source>%1: recall %2 ± %3, from %4 tokens</source>
      <translation>%1: Recall %2 ± %3, aus %4 Tokens</translation>
    </message>
    <message>
      <source>Current</source>
      <translation>Aktuell</translation>
    </message>
    <message>
      <source>Recall against the tokens retrieved</source>
      <translation>Recall gegen die abgerufenen Tokens</translation>
    </message>
    <message>
      <source>Recommended</source>
      <translation>Empfohlen</translation>
    </message>
    <message>
      <source>size %1, overlap %2, %3</source>
      <translation>Größe %1, Überlappung %2, %3</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RecordModel</name>
    <message>
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>Dokument</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>„%1“</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RecordsView</name>
    <message numerus="yes">
      <source>%Ln chunk(s) will be sent, for this field alone. Other cells that you have confirmed or changed stay.</source>
      <translation>
        <numerusform>%Ln Chunk wird gesendet, nur für dieses Feld. Andere Zellen, die Sie bestätigt oder geändert haben, bleiben.</numerusform>
        <numerusform>%Ln Chunks werden gesendet, nur für dieses Feld. Andere Zellen, die Sie bestätigt oder geändert haben, bleiben.</numerusform>
      </translation>
    </message>
    <message>
      <source>Ask again for all of “%1”</source>
      <translation>Ganze Spalte „%1“ neu anfragen</translation>
    </message>
    <message>
      <source>Ask again for this “%1”</source>
      <translation>„%1“ in dieser Zeile neu anfragen</translation>
    </message>
    <message>
      <source>No record was found.</source>
      <translation>Es wurde kein Datensatz gefunden.</translation>
    </message>
    <message>
      <source>Show in the document</source>
      <translation>Im Dokument zeigen</translation>
    </message>
    <message>
      <source>The extracted table</source>
      <translation>Die extrahierte Tabelle</translation>
    </message>
    <message>
      <source>The model’s quote is not in the document, or states something else: “%1”</source>
      <translation>Das Zitat des Modells steht nicht im Dokument oder besagt etwas anderes: „%1“</translation>
    </message>
    <message>
      <source>The quote in its document</source>
      <translation>Das Zitat in seinem Dokument</translation>
    </message>
    <message>
      <source>The values to choose from</source>
      <translation>Die Werte zur Auswahl</translation>
    </message>
    <message>
      <source>There is no quote for this value.</source>
      <translation>Für diesen Wert gibt es kein Zitat.</translation>
    </message>
    <message>
      <source>change of a cell</source>
      <translation>Änderung einer Zelle</translation>
    </message>
    <message>
      <source>confirmation</source>
      <translation>Bestätigung</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RenderedView</name>
    <message>
      <source>[picture]</source>
      <translation>[Bild]</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ReplaceBar</name>
    <message>
      <source>Close the search</source>
      <translation>Suche schließen</translation>
    </message>
    <message>
      <source>Find in the result</source>
      <translation>Im Ergebnis suchen</translation>
    </message>
    <message numerus="yes">
      <source>Found %Ln time(s) in this document</source>
      <translation>
        <numerusform>%Ln Treffer in diesem Dokument</numerusform>
        <numerusform>%Ln Treffer in diesem Dokument</numerusform>
      </translation>
    </message>
    <message>
      <source>Match case</source>
      <translation>Groß/klein beachten</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Ersetzen</translation>
    </message>
    <message>
      <source>Replace all</source>
      <translation>Alle ersetzen</translation>
    </message>
    <message>
      <source>Replace with</source>
      <translation>Ersetzen durch</translation>
    </message>
    <message numerus="yes">
      <source>Replaced in %Ln unit(s)</source>
      <translation>
        <numerusform>In %Ln Einheit ersetzt</numerusform>
        <numerusform>In %Ln Einheiten ersetzt</numerusform>
      </translation>
    </message>
    <message>
      <source>replacement</source>
      <translation>Ersetzung</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RequestView</name>
    <message>
      <source>A step-by-step guide to setting up a home network, for beginners</source>
      <translation>Eine Schritt-für-Schritt-Anleitung zum Einrichten eines Heimnetzwerks, für Einsteiger</translation>
    </message>
    <message>
      <source>Request</source>
      <translation>Anfrage</translation>
    </message>
    <message>
      <source>The model answers at once, with no outline.</source>
      <translation>Das Modell antwortet direkt, ohne Gliederung.</translation>
    </message>
    <message>
      <source>The model plans an outline, which you can change. Then it writes each section, with those before it in view.</source>
      <translation>Das Modell plant eine Gliederung, die Sie ändern können. Dann schreibt es jeden Abschnitt mit Blick auf die vorherigen.</translation>
    </message>
    <message>
      <source>What is to be written?</source>
      <translation>Was soll geschrieben werden?</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ResultView</name>
    <message>
      <source>%1 failed.</source>
      <translation>%1 fehlgeschlagen.</translation>
    </message>
    <message numerus="yes">
      <source>%1 of %Ln chunk(s) answered.</source>
      <translation>
        <numerusform>%1 von %Ln Chunk beantwortet.</numerusform>
        <numerusform>%1 von %Ln Chunks beantwortet.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 of %Ln section(s) written.</source>
      <translation>
        <numerusform>%1 von %Ln Abschnitt geschrieben.</numerusform>
        <numerusform>%1 von %Ln Abschnitten geschrieben.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 to look at.</source>
      <translation>%1 zu prüfen.</translation>
    </message>
    <message>
      <source>%1.</source>
      <translation>%1.</translation>
    </message>
    <message>
      <source>%1: %2.</source>
      <translation>%1: %2.</translation>
    </message>
    <message>
      <source>%1: edit the result</source>
      <translation>%1: Ergebnis bearbeiten</translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s), all answered.</source>
      <translation>
        <numerusform>%Ln Chunk, beantwortet.</numerusform>
        <numerusform>%Ln Chunks, alle beantwortet.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln file(s) not read in full.</source>
      <translation>
        <numerusform>%Ln Datei nicht ganz gelesen.</numerusform>
        <numerusform>%Ln Dateien nicht ganz gelesen.</numerusform>
      </translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>Änderungen</translation>
    </message>
    <message>
      <source>Edit the result</source>
      <translation>Ergebnis bearbeiten</translation>
    </message>
    <message>
      <source>No result yet</source>
      <translation>Noch kein Ergebnis</translation>
    </message>
    <message>
      <source>Press Run. You can read the answers here as they arrive.</source>
      <translation>Klicken Sie auf „Ausführen“. Hier können Sie die Antworten lesen, sobald sie eintreffen.</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Bericht</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>Abschnitte</translation>
    </message>
    <message>
      <source>Side by side</source>
      <translation>Nebeneinander</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabelle</translation>
    </message>
    <message>
      <source>The notes are not merged yet.</source>
      <translation>Die Notizen sind noch nicht zusammengeführt.</translation>
    </message>
    <message>
      <source>The outline is ready. Change it if you like, and then write the sections.</source>
      <translation>Die Gliederung ist fertig. Ändern Sie sie bei Bedarf und lassen Sie dann die Abschnitte schreiben.</translation>
    </message>
    <message>
      <source>The whole result</source>
      <translation>Das Gesamtergebnis</translation>
    </message>
    <message>
      <source>This document has not been run</source>
      <translation>Für dieses Dokument gab es noch keinen Lauf</translation>
    </message>
    <message>
      <source>Whole result</source>
      <translation>Gesamtergebnis</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Review</name>
    <message>
      <source>%1: %2</source>
      <translation>%1: %2</translation>
    </message>
    <message>
      <source>&amp;Write this part again</source>
      <translation>Teil neu &amp;schreiben</translation>
    </message>
    <message>
      <source>Attempt</source>
      <translation>Versuch</translation>
    </message>
    <message>
      <source>Attempt %1 · %2 · %3 · %4</source>
      <translation>Versuch %1 · %2 · %3 · %4</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Verwerfen</translation>
    </message>
    <message>
      <source>Discard your changes to this chunk?</source>
      <translation>Ihre Änderungen an diesem Chunk verwerfen?</translation>
    </message>
    <message>
      <source>Instruction</source>
      <translation>Anweisung</translation>
    </message>
    <message>
      <source>It gave no text, or its text is no longer kept.</source>
      <translation>Er hat keinen Text geliefert, oder sein Text ist nicht mehr gespeichert.</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <source>Reply</source>
      <translation>Serverantwort</translation>
    </message>
    <message>
      <source>Run this chunk</source>
      <translation>Chunk ausführen</translation>
    </message>
    <message>
      <source>The changes hold for this chunk only. To use another provider, choose it in the bar above first.</source>
      <translation>Die Änderungen gelten nur für diesen Chunk. Einen anderen Anbieter wählen Sie zuvor in der Leiste oben.</translation>
    </message>
    <message>
      <source>The model’s answers come back. Where there is none, resuming asks for one.</source>
      <translation>Die Antworten des Modells kommen zurück. Wo es keine gibt, wird beim Fortsetzen eine angefordert.</translation>
    </message>
    <message>
      <source>Use this attempt</source>
      <translation>Versuch verwenden</translation>
    </message>
    <message>
      <source>run with changes</source>
      <translation>mit Änderungen ausführen</translation>
    </message>
    <message>
      <source>the attempts</source>
      <translation>Versuche</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RunControls</name>
    <message>
      <source>%1, not %2</source>
      <translation>%1 statt %2</translation>
    </message>
    <message>
      <source>As it would be sent, but for context from answers that have not arrived.</source>
      <translation>So, wie er gesendet würde, bis auf Kontext aus noch ausstehenden Antworten.</translation>
    </message>
    <message>
      <source>Ask for every answer anew?</source>
      <translation>Alle Antworten neu anfragen?</translation>
    </message>
    <message>
      <source>Each chunk is sent and paid for again. Your edits and choices stay, and so does an old answer until a whole new one has arrived.</source>
      <translation>Jeder Chunk wird erneut gesendet und bezahlt. Ihre Änderungen und Ihre Auswahl bleiben, ebenso eine alte Antwort, bis eine ganze neue da ist.</translation>
    </message>
    <message>
      <source>Exactly as it was sent in the last attempt.</source>
      <translation>Genau so, wie er im letzten Versuch gesendet wurde.</translation>
    </message>
    <message>
      <source>Exactly as it would be sent.</source>
      <translation>Genau so, wie er gesendet würde.</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>Erneut ausführen</translation>
    </message>
    <message>
      <source>The prompt</source>
      <translation>Der Prompt</translation>
    </message>
    <message>
      <source>The prompt for chunk %1</source>
      <translation>Der Prompt für Chunk %1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RunView</name>
    <message>
      <source>%1 flagged · %2 failed</source>
      <translation>%1 markiert · %2 fehlgeschl.</translation>
    </message>
    <message>
      <source>%1 in</source>
      <translation>%1 Eingabe</translation>
    </message>
    <message>
      <source>%1 in a batch</source>
      <translation>%1 in einem Batch</translation>
    </message>
    <message>
      <source>%1 in all</source>
      <translation>%1 insgesamt</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <source>%1 on %2</source>
      <translation>%1 auf %2</translation>
    </message>
    <message>
      <source>%1 out</source>
      <translation>%1 Ausgabe</translation>
    </message>
    <message>
      <source>%1 retried · %2 split</source>
      <translation>%1 wiederholt · %2 geteilt</translation>
    </message>
    <message>
      <source>%1 reused</source>
      <translation>%1 wiederverwendet</translation>
    </message>
    <message>
      <source>%1, %2</source>
      <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s)</source>
      <translation>
        <numerusform>%Ln Anfrage</numerusform>
        <numerusform>%Ln Anfragen</numerusform>
      </translation>
    </message>
    <message>
      <source>A batch has no latency</source>
      <translation>Ein Batch hat keine Latenz</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Kosten</translation>
    </message>
    <message>
      <source>Cost over time</source>
      <translation>Kosten im Zeitverlauf</translation>
    </message>
    <message>
      <source>Events</source>
      <translation>Ereignisse</translation>
    </message>
    <message>
      <source>Latency</source>
      <translation>Latenz</translation>
    </message>
    <message>
      <source>Median latency</source>
      <translation>Latenz (Median)</translation>
    </message>
    <message>
      <source>Needs a look</source>
      <translation>Zu prüfen</translation>
    </message>
    <message>
      <source>No answer has come yet</source>
      <translation>Noch keine Antwort eingetroffen</translation>
    </message>
    <message>
      <source>Nothing has run yet</source>
      <translation>Noch nichts ausgeführt</translation>
    </message>
    <message>
      <source>Press Run, and watch the answers, their cost and any trouble here.</source>
      <translation>Klicken Sie auf „Ausführen“ und verfolgen Sie hier die Antworten, ihre Kosten und etwaige Probleme.</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Fortschritt</translation>
    </message>
    <message>
      <source>Requests over time</source>
      <translation>Anfragen im Zeitverlauf</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <source>Tokens over time</source>
      <translation>Tokens im Zeitverlauf</translation>
    </message>
    <message>
      <source>about %1 left</source>
      <translation>noch ca. %1</translation>
    </message>
    <message>
      <source>budget %1</source>
      <translation>Budget %1</translation>
    </message>
    <message>
      <source>estimate %1</source>
      <translation>Schätzung %1</translation>
    </message>
    <message>
      <source>first token %1</source>
      <translation>erstes Token %1</translation>
    </message>
    <message>
      <source>in a batch</source>
      <translation>in einem Batch</translation>
    </message>
    <message>
      <source>median</source>
      <translation>Median</translation>
    </message>
    <message>
      <source>no budget</source>
      <translation>kein Budget</translation>
    </message>
    <message>
      <source>no estimate</source>
      <translation>keine Schätzung</translation>
    </message>
    <message>
      <source>p95 %1 · p99 %2</source>
      <translation>p95 %1 · p99 %2</translation>
    </message>
    <message>
      <source>starting</source>
      <translation>startet</translation>
    </message>
    <message>
      <source>streaming</source>
      <translation>wird empfangen</translation>
    </message>
    <message>
      <source>within a day</source>
      <translation>binnen eines Tages</translation>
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
      <translation>Einstellungen eines früheren Laufs laden</translation>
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
      <translation>Eine Zeile pro Abschnitt. Sie können Zeilen beliebig ändern, hinzufügen, entfernen oder verschieben.</translation>
    </message>
    <message>
      <source>A line for each section. If you change the outline, its sections are written anew.</source>
      <translation>Eine Zeile pro Abschnitt. Wenn Sie die Gliederung ändern, werden ihre Abschnitte neu geschrieben.</translation>
    </message>
    <message>
      <source>Outline</source>
      <translation>Gliederung</translation>
    </message>
    <message>
      <source>Reasoning</source>
      <translation>Reasoning</translation>
    </message>
    <message>
      <source>Reasoning, which is not part of the result</source>
      <translation>Reasoning, das nicht zum Ergebnis gehört</translation>
    </message>
    <message>
      <source>Save the outline</source>
      <translation>Gliederung speichern</translation>
    </message>
    <message>
      <source>The outline and its sections</source>
      <translation>Die Gliederung und ihre Abschnitte</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Selection</name>
    <message>
      <source>“%1” is no longer open; choose this run in its project to bring it back.</source>
      <translation>„%1“ ist nicht mehr geöffnet; wählen Sie diesen Lauf in seinem Projekt, um es zurückzuholen.</translation>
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
      <translation>Anwenden</translation>
    </message>
    <message>
      <source>Choose a folder</source>
      <translation>Ordner wählen</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>Nach unten</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>Nach oben</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>Nichts</translation>
    </message>
    <message>
      <source>off</source>
      <translation>aus</translation>
    </message>
    <message>
      <source>on</source>
      <translation>ein</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SettingsModel</name>
    <message>
      <source>change of “%1”</source>
      <translation>„%1“ ändern</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SettingsPanel</name>
    <message>
      <source>%1, in %2</source>
      <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
      <source>%Ln at once</source>
      <translation>
        <numerusform>%Ln gleichzeitig</numerusform>
        <numerusform>%Ln gleichzeitig</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln webhook(s)</source>
      <translation>
        <numerusform>%Ln Webhook</numerusform>
        <numerusform>%Ln Webhooks</numerusform>
      </translation>
    </message>
    <message>
      <source>All settings</source>
      <translation>Alle Einstellungen</translation>
    </message>
    <message>
      <source>Fewer settings</source>
      <translation>Weniger Einstellungen</translation>
    </message>
    <message>
      <source>More settings</source>
      <translation>Mehr Einstellungen</translation>
    </message>
    <message>
      <source>Reset “%1”</source>
      <translation>„%1“ zurücksetzen</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Einstellungen</translation>
    </message>
    <message>
      <source>checks off</source>
      <translation>Prüfungen aus</translation>
    </message>
    <message>
      <source>checks on</source>
      <translation>Prüfungen ein</translation>
    </message>
    <message>
      <source>encrypted</source>
      <translation>verschlüsselt</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SharedState</name>
    <message>
      <source>Enter a key…</source>
      <translation>Schlüssel eingeben…</translation>
    </message>
    <message>
      <source>There is no key for %1; enter one to run.</source>
      <translation>Für %1 gibt es keinen Schlüssel; geben Sie zum Ausführen einen ein.</translation>
    </message>
    <message>
      <source>This belongs to the project “%1”, whose glossary, memory and brief apply.</source>
      <translation>Dies gehört zum Projekt „%1“, dessen Glossar, Übersetzungsspeicher und Vorgaben gelten.</translation>
    </message>
    <message>
      <source>“%1” is downloaded and ready.</source>
      <translation>„%1“ ist heruntergeladen und bereit.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Sheet</name>
    <message>
      <source>Ask again</source>
      <translation>Neu anfragen</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Hinweis</translation>
    </message>
    <message>
      <source>Only the start is shown; “Copy” takes all of it.</source>
      <translation>Nur der Anfang wird angezeigt; „Kopieren“ übernimmt alles.</translation>
    </message>
    <message>
      <source>What should be different?</source>
      <translation>Was soll anders sein?</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SideBySideView</name>
    <message>
      <source>Being answered…</source>
      <translation>Wird beantwortet…</translation>
    </message>
    <message>
      <source>No answer: %1</source>
      <translation>Keine Antwort: %1</translation>
    </message>
    <message>
      <source>Not answered yet.</source>
      <translation>Noch unbeantwortet.</translation>
    </message>
    <message>
      <source>Nothing here bears on the question.</source>
      <translation>Nichts hiervon betrifft die Frage.</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Ergebnis</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <source>Source and result</source>
      <translation>Quelle und Ergebnis</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Sidebar</name>
    <message>
      <source>%1 failed</source>
      <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <source>%1 tokens</source>
      <translation>%1 Tokens</translation>
    </message>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation>
        <numerusform>%Ln Seite</numerusform>
        <numerusform>%Ln Seiten</numerusform>
      </translation>
    </message>
    <message>
      <source>+ Add documents…</source>
      <translation>+ Dokumente hinzufügen…</translation>
    </message>
    <message>
      <source>Could not be read</source>
      <translation>Nicht lesbar</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>Dokumente</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>Leave it out</source>
      <translation>Auslassen</translation>
    </message>
    <message>
      <source>Needs a look</source>
      <translation>Zu prüfen</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Wird gelesen…</translation>
    </message>
    <message>
      <source>Reviewed</source>
      <translation>Geprüft</translation>
    </message>
    <message>
      <source>Runs first</source>
      <translation>Läuft zuerst</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::StatusLine</name>
    <message>
      <source>%1 (exact)</source>
      <translation>%1 (exakt)</translation>
    </message>
    <message>
      <source>%1 after %2 · %3</source>
      <translation>%1 nach %2 · %3</translation>
    </message>
    <message>
      <source>%1 · %2</source>
      <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
      <source>A batch of %Ln request(s) is at the provider</source>
      <translation>
        <numerusform>Ein Batch mit %Ln Anfrage liegt beim Anbieter</numerusform>
        <numerusform>Ein Batch mit %Ln Anfragen liegt beim Anbieter</numerusform>
      </translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Reading and cutting</source>
      <translation>Lesen und Schneiden</translation>
    </message>
    <message>
      <source>chunked in %1</source>
      <translation>geschnitten in %1</translation>
    </message>
    <message>
      <source>token counts are estimates</source>
      <translation>Tokenzahlen sind geschätzt</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::StoreKeeper</name>
    <message>
      <source>A batch for “%1” is waiting to be collected.</source>
      <translation>Ein Batch für „%1“ wartet auf Abholung.</translation>
    </message>
    <message>
      <source>Choose a passphrase</source>
      <translation>Passphrase wählen</translation>
    </message>
    <message>
      <source>Collect</source>
      <translation>Abholen</translation>
    </message>
    <message>
      <source>Encrypt</source>
      <translation>Verschlüsseln</translation>
    </message>
    <message>
      <source>Encrypt the store?</source>
      <translation>Datenspeicher verschlüsseln?</translation>
    </message>
    <message>
      <source>Every run in it is encrypted, earlier ones too, and it stays so. The key is kept in your keychain, or else comes from a passphrase. Without it the runs cannot be read.</source>
      <translation>Jeder Lauf darin wird verschlüsselt, auch frühere, und das bleibt so. Der Schlüssel liegt in Ihrem Schlüsselbund oder wird andernfalls aus einer Passphrase abgeleitet. Ohne ihn sind die Läufe nicht lesbar.</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>Passphrase</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Fortsetzen</translation>
    </message>
    <message>
      <source>The same again</source>
      <translation>Noch einmal</translation>
    </message>
    <message>
      <source>The store is locked; unlock it to run anything or see your projects.</source>
      <translation>Der Speicher ist gesperrt; entsperren Sie ihn, um etwas auszuführen oder Ihre Projekte zu sehen.</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>Entsperren</translation>
    </message>
    <message>
      <source>Unlock the store</source>
      <translation>Datenspeicher entsperren</translation>
    </message>
    <message>
      <source>Unlock…</source>
      <translation>Entsperren…</translation>
    </message>
    <message numerus="yes">
      <source>Your last run, “%1”, ended at %2 of %Ln chunk(s).</source>
      <translation>
        <numerusform>Ihr letzter Lauf, „%1“, endete bei %2 von %Ln Chunk.</numerusform>
        <numerusform>Ihr letzter Lauf, „%1“, endete bei %2 von %Ln Chunks.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SweepPanel</name>
    <message>
      <source>Apply</source>
      <translation>Anwenden</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>Geteilt</translation>
    </message>
    <message>
      <source>Double-click a row to apply its settings.</source>
      <translation>Doppelklicken Sie auf eine Zeile, um ihre Einstellungen zu übernehmen.</translation>
    </message>
    <message>
      <source>IoU</source>
      <translation>IoU</translation>
    </message>
    <message>
      <source>No scores yet</source>
      <translation>Noch keine Bewertung</translation>
    </message>
    <message>
      <source>Overlap</source>
      <translation>Überlappung</translation>
    </message>
    <message>
      <source>Overlaps of more than half the size were left out.</source>
      <translation>Überlappungen von mehr als der halben Größe wurden ausgelassen.</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Präzision</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Recall</translation>
    </message>
    <message>
      <source>Recall against the tokens retrieved, with 95% intervals</source>
      <translation>Recall gegen die abgerufenen Tokens, mit 95-%-Intervallen</translation>
    </message>
    <message>
      <source>Scores of the sweep</source>
      <translation>Werte der Versuchsreihe</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Strategies</source>
      <translation>Strategien</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Strategie</translation>
    </message>
    <message>
      <source>Sweep the sizes</source>
      <translation>Größen durchprobieren</translation>
    </message>
    <message>
      <source>Sweeping…</source>
      <translation>Wird durchprobiert…</translation>
    </message>
    <message>
      <source>The cheapest that is not measurably worse than the best: %1.</source>
      <translation>Die günstigste, die nicht messbar schlechter ist als die beste: %1.</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <source>With so few questions, only large differences show.</source>
      <translation>Bei so wenigen Fragen zeigen sich nur große Unterschiede.</translation>
    </message>
    <message>
      <source>and overlaps</source>
      <translation>und Überlappungen</translation>
    </message>
    <message>
      <source>use of swept settings</source>
      <translation>Übernahme erprobter Einstellungen</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TaskBar</name>
    <message>
      <source>%1 · about %2</source>
      <translation>%1 · ca. %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s) · %1 tokens</source>
      <translation>
        <numerusform>%Ln Chunk · %1 Tokens</numerusform>
        <numerusform>%Ln Chunks · %1 Tokens</numerusform>
      </translation>
    </message>
    <message>
      <source>Add your own instruction</source>
      <translation>Eigene Anweisung ergänzen</translation>
    </message>
    <message numerus="yes">
      <source>An estimate: %Ln request(s), with %1 tokens in and %2 out. Answers for %3 tokens of the text are stored already.</source>
      <translation>
        <numerusform>Eine Schätzung: %Ln Anfrage, mit %1 Token hinein und %2 heraus. Antworten für %3 Token des Textes sind schon gespeichert.</numerusform>
        <numerusform>Eine Schätzung: %Ln Anfragen, mit %1 Token hinein und %2 heraus. Antworten für %3 Token des Textes sind schon gespeichert.</numerusform>
      </translation>
    </message>
    <message>
      <source>Ask each chunk</source>
      <translation>Pro Chunk fragen</translation>
    </message>
    <message>
      <source>Embeddings</source>
      <translation>Einbettungen</translation>
    </message>
    <message>
      <source>Instruction</source>
      <translation>Anweisung</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <source>Rewrite</source>
      <translation>Neu fassen</translation>
    </message>
    <message>
      <source>Say what the model is to do</source>
      <translation>Was soll das Modell tun?</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Aufgabe</translation>
    </message>
    <message>
      <source>The language to translate into, or several with semicolons between them</source>
      <translation>Die Zielsprache, oder mehrere, durch Semikolons getrennt</translation>
    </message>
    <message>
      <source>Type your question</source>
      <translation>Frage eingeben</translation>
    </message>
    <message>
      <source>about %1 · %2</source>
      <translation>ca. %1 · %2</translation>
    </message>
    <message>
      <source>about %1 · within a day</source>
      <translation>etwa %1 · binnen eines Tages</translation>
    </message>
    <message numerus="yes">
      <source>about %Ln request(s)</source>
      <translation>
        <numerusform>ca. %Ln Anfrage</numerusform>
        <numerusform>ca. %Ln Anfragen</numerusform>
      </translation>
    </message>
    <message>
      <source>all answers are stored</source>
      <translation>alles ist gespeichert</translation>
    </message>
    <message>
      <source>change of language</source>
      <translation>Wechsel der Sprache</translation>
    </message>
    <message>
      <source>change of model</source>
      <translation>Modell wechseln</translation>
    </message>
    <message>
      <source>change of task</source>
      <translation>Aufgabe ändern</translation>
    </message>
    <message>
      <source>needs a model</source>
      <translation>Modell nötig</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TaskDetails</name>
    <message numerus="yes">
      <source>%Ln field(s)…</source>
      <translation>
        <numerusform>%Ln Feld…</numerusform>
        <numerusform>%Ln Felder…</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln term(s)…</source>
      <translation>
        <numerusform>%Ln Begriff…</numerusform>
        <numerusform>%Ln Begriffe…</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln word(s)</source>
      <translation>
        <numerusform>%Ln Wort</numerusform>
        <numerusform>%Ln Wörter</numerusform>
      </translation>
    </message>
    <message>
      <source>Any length</source>
      <translation>Länge frei</translation>
    </message>
    <message>
      <source>Fields…</source>
      <translation>Felder…</translation>
    </message>
    <message>
      <source>Glossary…</source>
      <translation>Glossar…</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Länge</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TermSheet</name>
    <message>
      <source>Add</source>
      <translation>Hinzufügen</translation>
    </message>
    <message>
      <source>Add a term</source>
      <translation>Begriff hinzufügen</translation>
    </message>
    <message>
      <source>Note, such as a gender</source>
      <translation>Anmerkung, etwa Genus</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>Begriff</translation>
    </message>
    <message>
      <source>The next run asks again only for the units that have it.</source>
      <translation>Der nächste Lauf fragt nur die Einheiten neu an, in denen er vorkommt.</translation>
    </message>
    <message>
      <source>What to write</source>
      <translation>Wiedergabe</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TextView</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Kopieren</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Timeline</name>
    <message>
      <source>%1 on %2</source>
      <translation>%1 auf %2</translation>
    </message>
    <message>
      <source>%1, then waited %2</source>
      <translation>%1, dann %2 gewartet</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1: %2</translation>
    </message>
    <message>
      <source>%1: %2, %3</source>
      <translation>%1: %2, %3</translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s), up to %1 at once</source>
      <translation>
        <numerusform>%Ln Anfrage, bis zu %1 gleichzeitig</numerusform>
        <numerusform>%Ln Anfragen, bis zu %1 gleichzeitig</numerusform>
      </translation>
    </message>
    <message>
      <source>No request has been sent</source>
      <translation>Noch keine Anfrage gesendet</translation>
    </message>
    <message>
      <source>No worker has taken a request</source>
      <translation>Noch kein Worker hat eine Anfrage übernommen</translation>
    </message>
    <message>
      <source>The requests went as a batch</source>
      <translation>Die Anfragen gingen als Batch</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TrialDialog</name>
    <message>
      <source>%1 tokens in, %2 out · %3 · %4.</source>
      <translation>%1 Tokens Eingabe, %2 Ausgabe · %3 · %4.</translation>
    </message>
    <message>
      <source>Asking the model…</source>
      <translation>Modell wird gefragt…</translation>
    </message>
    <message>
      <source>The full run will reuse it.</source>
      <translation>Der vollständige Lauf wird sie wiederverwenden.</translation>
    </message>
    <message>
      <source>This answer was stored already, so it cost nothing.</source>
      <translation>Diese Antwort war bereits gespeichert und hat daher nichts gekostet.</translation>
    </message>
    <message>
      <source>Trying chunk %1</source>
      <translation>Probe mit Chunk %1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::UnitEditor</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Kopieren</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Einfügen</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
      <source>Format like “%1”</source>
      <translation>Formatieren wie „%1“</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::UnitPanel</name>
    <message>
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <source>Click to see it on its page.</source>
      <translation>Klicken Sie, um es auf seiner Seite zu sehen.</translation>
    </message>
    <message>
      <source>Double-click to insert it at the caret.</source>
      <translation>Ein Doppelklick fügt es an der Schreibmarke ein.</translation>
    </message>
    <message>
      <source>Double-click to use this text.</source>
      <translation>Ein Doppelklick übernimmt diesen Text.</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>Befund</translation>
    </message>
    <message>
      <source>Findings, terms, matches and versions</source>
      <translation>Befunde, Begriffe, Treffer und Fassungen</translation>
    </message>
    <message>
      <source>Findings, terms, matches in the memory and earlier versions show here.</source>
      <translation>Hier erscheinen Befunde, Begriffe, Treffer im Übersetzungsspeicher und frühere Fassungen.</translation>
    </message>
    <message>
      <source>From the file</source>
      <translation>Aus der Datei</translation>
    </message>
    <message>
      <source>Memory, %1%</source>
      <translation>Speicher, %1 %</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Hinweis</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Quelle</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>Begriff</translation>
    </message>
    <message>
      <source>The memory’s version</source>
      <translation>Fassung des Speichers</translation>
    </message>
    <message>
      <source>The model’s version</source>
      <translation>Fassung des Modells</translation>
    </message>
    <message>
      <source>Your version</source>
      <translation>Ihre Fassung</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::VectorBuyer</name>
    <message>
      <source>Getting the vectors…</source>
      <translation>Vektoren werden geholt…</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Stoppen</translation>
    </message>
    <message>
      <source>Stopped. The vectors so far are kept.</source>
      <translation>Angehalten. Die bisherigen Vektoren bleiben erhalten.</translation>
    </message>
    <message>
      <source>The vectors are ready.</source>
      <translation>Die Vektoren sind bereit.</translation>
    </message>
    <message>
      <source>The vectors cost %1.</source>
      <translation>Die Vektoren haben %1 gekostet.</translation>
    </message>
    <message>
      <source>Vectors are kept in the store, which is not open.</source>
      <translation>Vektoren liegen im Datenspeicher, der nicht geöffnet ist.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Welcome</name>
    <message>
      <source>Drop a document here</source>
      <translation>Dokument hier ablegen</translation>
    </message>
    <message>
      <source>Find the sentence that a German version lacks</source>
      <translation>Den Satz finden, der in einer deutschen Fassung fehlt</translation>
    </message>
    <message>
      <source>Its key sentences, each linked to its place</source>
      <translation>Seine Kernsätze, jeder mit seiner Stelle verknüpft</translation>
    </message>
    <message>
      <source>Or try a job that needs no model</source>
      <translation>Oder eine Aufgabe ohne Modell ausprobieren</translation>
    </message>
    <message>
      <source>PDF, Office files, EPUB, web pages, subtitles, catalogues, mail or text. You can also drop a folder, or paste text.</source>
      <translation>PDF, Office-Dateien, EPUB, Webseiten, Untertitel, Kataloge, E-Mails oder Text. Sie können auch einen Ordner ablegen oder Text einfügen.</translation>
    </message>
    <message>
      <source>See which size lets a search find the answers</source>
      <translation>Sehen, mit welcher Größe eine Suche die Antworten findet</translation>
    </message>
    <message>
      <source>Translate a book, proofread a thesis or summarise a report. Chunkwright cuts it into chunks, checks each answer and gives it back whole.</source>
      <translation>Übersetzen Sie ein Buch, korrigieren Sie eine Abschlussarbeit oder fassen Sie einen Bericht zusammen. Chunkwright schneidet den Text in Chunks, prüft jede Antwort und gibt ihn vollständig zurück.</translation>
    </message>
  </context>
</TS>
