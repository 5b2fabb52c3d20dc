<?xml version="1.0" encoding="utf-8"?>
<!-- Model-translated. -->
<TS version="2.1" language="es">
  <context>
    <name>RenderedView</name>
    <message>
      <source>Earlier questions</source>
      <translation>Preguntas anteriores</translation>
    </message>
  </context>
  <context>
    <name>Tr</name>
    <message>
      <source> FILE</source>
      <translation> ARCHIVO</translation>
    </message>
    <message>
      <source> FILE...</source>
      <translation> ARCHIVO...</translation>
    </message>
    <message>
      <source> ID|--last</source>
      <translation> ID|--last</translation>
    </message>
    <message>
      <source> ID|--last FILE</source>
      <translation> ID|--last ARCHIVO</translation>
    </message>
    <message>
      <source> ID|--last QUESTION</source>
      <translation> ID|--last PREGUNTA</translation>
    </message>
    <message>
      <source> REQUEST [FILE...]</source>
      <translation> PETICIÓN [ARCHIVO...]</translation>
    </message>
    <message>
      <source> SOURCE RESULT</source>
      <translation> ORIGEN RESULTADO</translation>
    </message>
    <message>
      <source> [FILE]</source>
      <translation> [ARCHIVO]</translation>
    </message>
    <message>
      <source> [MODEL]</source>
      <translation> [MODELO]</translation>
    </message>
    <message>
      <source>$%1</source>
      <comment>US dollars</comment>
      <translation>US$%1</translation>
    </message>
    <message>
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <source>%1 It is read from CHUNKWRIGHT_DOCUMENT_PASSWORD.</source>
      <translation>%1 Se lee de CHUNKWRIGHT_DOCUMENT_PASSWORD.</translation>
    </message>
    <message>
      <source>%1 It is read from CHUNKWRIGHT_PASSPHRASE.</source>
      <translation>%1 Se lee de CHUNKWRIGHT_PASSPHRASE.</translation>
    </message>
    <message>
      <source>%1 The estimate assumes that no stored answer is reused.</source>
      <translation>%1 La estimación supone que no se reutiliza ninguna respuesta guardada.</translation>
    </message>
    <message>
      <source>%1 The run waits for it.</source>
      <translation>%1 La ejecución queda a la espera.</translation>
    </message>
    <message>
      <source>%1 [Missing: %2]</source>
      <translation>%1 [Falta: %2]</translation>
    </message>
    <message>
      <source>%1 and %2 go together; set both or neither.</source>
      <translation>%1 y %2 van juntos; defina ambos o ninguno.</translation>
    </message>
    <message numerus="yes">
      <source>%1 and %Ln other file(s)</source>
      <translation>
        <numerusform>%1 y %Ln archivo más</numerusform>
        <numerusform>%1 y %Ln archivos más</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 answered by %2 in %3</source>
      <translation>%1: respuesta de %2 en %3</translation>
    </message>
    <message>
      <source>%1 answered in %2</source>
      <translation>%1 se respondió en %2</translation>
    </message>
    <message>
      <source>%1 answered in a batch</source>
      <translation>%1: respuesta en un lote</translation>
    </message>
    <message>
      <source>%1 applies only to a rewrite, such as a translation; leave it out, or choose another task.</source>
      <translation>%1 solo se aplica a una reescritura, como una traducción; omítalo o elija otra tarea.</translation>
    </message>
    <message>
      <source>%1 applies only to a summary or a question; leave it out, or choose another task.</source>
      <translation>%1 solo se aplica a un resumen o a una pregunta; omítalo o elija otra tarea.</translation>
    </message>
    <message>
      <source>%1 applies only to the preset “ask”; leave it out, or choose that task.</source>
      <translation>%1 solo se aplica al preajuste «ask»; omítalo o elija esa tarea.</translation>
    </message>
    <message>
      <source>%1 applies only to the preset “extract”; leave it out, or choose that task.</source>
      <translation>%1 solo se aplica al preajuste «extract»; omítalo o elija esa tarea.</translation>
    </message>
    <message>
      <source>%1 asked for again</source>
      <translation>pedidas de nuevo: %1</translation>
    </message>
    <message>
      <source>%1 cannot be “%2”; use %3.</source>
      <translation>%1 no puede ser «%2»; use %3.</translation>
    </message>
    <message>
      <source>%1 cannot change within a session; start a new run, which reuses the answers that still apply.</source>
      <translation>%1 no puede cambiar dentro de una sesión; inicie una ejecución nueva, que reutiliza las respuestas aún válidas.</translation>
    </message>
    <message>
      <source>%1 does not offer that model or path (%2); check model.name and model.base_url.</source>
      <translation>%1 no ofrece ese modelo o esa ruta (%2); compruebe model.name y model.base_url.</translation>
    </message>
    <message>
      <source>%1 does not take that model or one of its parameters (%2); check model.name and the other model settings.</source>
      <translation>%1 no admite ese modelo o alguno de sus parámetros (%2); compruebe model.name y los demás ajustes del modelo.</translation>
    </message>
    <message>
      <source>%1 does not take the schema for the answer (%2); turn off model.send_schema.</source>
      <translation>%1 no acepta el esquema de la respuesta (%2); desactive model.send_schema.</translation>
    </message>
    <message>
      <source>%1 done</source>
      <translation>%1 listas</translation>
    </message>
    <message>
      <source>%1 failed: %2</source>
      <translation>%1 falló: %2</translation>
    </message>
    <message>
      <source>%1 h %2 min</source>
      <translation>%1 h %2 min</translation>
    </message>
    <message>
      <source>%1 had a fault of its own (%2); try again later.</source>
      <translation>%1 tuvo un error interno (%2); vuelva a intentarlo más tarde.</translation>
    </message>
    <message numerus="yes">
      <source>%1 has taken a batch of %Ln request(s), and answers within a day. You can quit, and resume later.</source>
      <translation>
        <numerusform>%1 ha aceptado un lote de %Ln solicitud y responde en un día. Puede salir y reanudar más tarde.</numerusform>
        <numerusform>%1 ha aceptado un lote de %Ln solicitudes y responde en un día. Puede salir y reanudar más tarde.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 holds a user name or password; take it out of the address.</source>
      <translation>%1 contiene un nombre de usuario o una contraseña; quite ese dato de la dirección.</translation>
    </message>
    <message>
      <source>%1 holds a user name, password or token; give them in CHUNKWRIGHT_QUEUE_USER and CHUNKWRIGHT_QUEUE_PASSWORD, or in CHUNKWRIGHT_QUEUE_TOKEN.</source>
      <translation>%1 contiene un usuario, una contraseña o un token; indíquelos en CHUNKWRIGHT_QUEUE_USER y CHUNKWRIGHT_QUEUE_PASSWORD, o en CHUNKWRIGHT_QUEUE_TOKEN.</translation>
    </message>
    <message>
      <source>%1 is %2, which does not fit %3</source>
      <translation>%1 es %2, que no se ajusta a %3</translation>
    </message>
    <message>
      <source>%1 is asked for again: %2</source>
      <translation>%1 se vuelve a pedir: %2</translation>
    </message>
    <message>
      <source>%1 is continued: %2</source>
      <translation>%1 se continúa: %2</translation>
    </message>
    <message>
      <source>%1 is missing</source>
      <translation>falta %1</translation>
    </message>
    <message>
      <source>%1 is not valid JSON: %2; correct it.</source>
      <translation>%1 no es JSON válido: %2; corríjalo.</translation>
    </message>
    <message>
      <source>%1 is split in two: %2</source>
      <translation>%1 se divide en dos: %2</translation>
    </message>
    <message>
      <source>%1 is tried again in %2: %3</source>
      <translation>%1 se reintenta en %2: %3</translation>
    </message>
    <message numerus="yes">
      <source>%1 is working on a batch of %Ln request(s); resume to collect the answers.</source>
      <translation>
        <numerusform>%1 está procesando un lote de %Ln solicitud; reanude para recoger las respuestas.</numerusform>
        <numerusform>%1 está procesando un lote de %Ln solicitudes; reanude para recoger las respuestas.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 left</source>
      <translation>faltan %1</translation>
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
      <translation>%1 requiere revisión: %2</translation>
    </message>
    <message>
      <source>%1 needs an API key; enter one in the window or set %2.</source>
      <translation>%1 necesita una clave de API; introduzca una en la ventana o defina %2.</translation>
    </message>
    <message>
      <source>%1 no longer lists “%2”; choose another model.</source>
      <translation>%1 ya no ofrece «%2»; elija otro modelo.</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 de %2</translation>
    </message>
    <message>
      <source>%1 of %2 chunks are answered. To go on: chunkwright-cli resume %3</source>
      <translation>Fragmentos respondidos: %1 de %2. Para continuar: chunkwright-cli resume %3</translation>
    </message>
    <message>
      <source>%1 of %2 requests a minute</source>
      <translation>%1 de %2 solicitudes por minuto</translation>
    </message>
    <message numerus="yes">
      <source>%1 of %Ln model-written question(s) had a quote that is in the text.</source>
      <translation>
        <numerusform>En %1 de %Ln pregunta escrita por el modelo, la cita está en el texto.</numerusform>
        <numerusform>En %1 de %Ln preguntas escritas por el modelo, la cita está en el texto.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 of about %2</source>
      <translation>%1 de aprox. %2</translation>
    </message>
    <message>
      <source>%1 of “%2”</source>
      <translation>%1 de «%2»</translation>
    </message>
    <message>
      <source>%1 redirects to another address (%2), where a key must not follow; set model.base_url to the final one.</source>
      <translation>%1 redirige a otra dirección (%2), a la que no debe enviarse una clave; indique la dirección final en model.base_url.</translation>
    </message>
    <message>
      <source>%1 refused the API key (%2); correct it in the window or in %3.</source>
      <translation>%1 rechazó la clave de API (%2); corríjala en la ventana o en %3.</translation>
    </message>
    <message>
      <source>%1 rejected the request (%2); check the model’s settings, or try another model.</source>
      <translation>%1 rechazó la solicitud (%2); compruebe los ajustes del modelo o pruebe con otro modelo.</translation>
    </message>
    <message>
      <source>%1 reused a stored answer</source>
      <translation>%1 reutilizó una respuesta guardada</translation>
    </message>
    <message>
      <source>%1 s</source>
      <translation>%1 s</translation>
    </message>
    <message>
      <source>%1 to look at</source>
      <translation>%1 por revisar</translation>
    </message>
    <message>
      <source>%1 wants an API key (%2); enter one in the window or set %3.</source>
      <translation>%1 pide una clave de API (%2); introduzca una en la ventana o defina %3.</translation>
    </message>
    <message>
      <source>%1 wants the id of one of the key’s workspaces (%2); set model.workspace.</source>
      <translation>%1 pide el id de uno de los espacios de trabajo de la clave (%2); defina model.workspace.</translation>
    </message>
    <message>
      <source>%1%</source>
      <translation>%1%</translation>
    </message>
    <message>
      <source>%1, %2</source>
      <comment>a file, and a place in it</comment>
      <translation>%1, %2</translation>
    </message>
    <message>
      <source>%1, of which %2 from the cache</source>
      <translation>%1, de ellos %2 de la caché</translation>
    </message>
    <message>
      <source>%1, of which %2 reasoning</source>
      <translation>%1, de ellos %2 de razonamiento</translation>
    </message>
    <message>
      <source>%1, without quotation marks</source>
      <translation>%1, sin comillas</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1: %2</translation>
    </message>
    <message>
      <source>%1: “%2”</source>
      <translation>%1: «%2»</translation>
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
        <numerusform>%Ln celda revisada</numerusform>
        <numerusform>%Ln celdas revisadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln changed row(s) found no place in this result: %1</source>
      <translation>
        <numerusform>%Ln fila modificada no encontró lugar en este resultado: %1</numerusform>
        <numerusform>%Ln filas modificadas no encontraron lugar en este resultado: %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s) in %1</source>
      <translation>
        <numerusform>%Ln fragmento en %1</numerusform>
        <numerusform>%Ln fragmentos en %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln combination(s) left out. %1</source>
      <translation>
        <numerusform>Se omitió %Ln combinación. %1</numerusform>
        <numerusform>Se omitieron %Ln combinaciones. %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln conflict(s)</source>
      <translation>
        <numerusform>%Ln conflicto</numerusform>
        <numerusform>%Ln conflictos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln earlier edit(s) found no place in “%1”; each stays in the session in which it was made.</source>
      <translation>
        <numerusform>%Ln edición anterior no encontró su lugar en «%1»; sigue en la sesión en que se hizo.</numerusform>
        <numerusform>%Ln ediciones anteriores no encontraron su lugar en «%1»; cada una sigue en la sesión en que se hizo.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln failed</source>
      <translation>
        <numerusform>%Ln fallido</numerusform>
        <numerusform>%Ln fallidos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln gap(s)</source>
      <translation>
        <numerusform>%Ln laguna</numerusform>
        <numerusform>%Ln lagunas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln had been changed here too; look for the flags.</source>
      <translation>
        <numerusform>%Ln se había modificado también aquí; busque las marcas.</numerusform>
        <numerusform>%Ln se habían modificado también aquí; busque las marcas.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln inferred value(s)</source>
      <translation>
        <numerusform>%Ln valor deducido</numerusform>
        <numerusform>%Ln valores deducidos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln paragraph(s) paired.</source>
      <translation>
        <numerusform>%Ln párrafo emparejado.</numerusform>
        <numerusform>%Ln párrafos emparejados.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln passage(s) did not fit, or stood at a slant. The rest is after the last page. See these pages: %1.</source>
      <translation>
        <numerusform>%Ln pasaje no cabía o estaba inclinado. El resto está tras la última página. Vea estas páginas: %1.</numerusform>
        <numerusform>%Ln pasajes no cabían o estaban inclinados. El resto está tras la última página. Vea estas páginas: %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln piece(s) of code, ids or protected text stay as they are, such as %1.</source>
      <translation>
        <numerusform>%Ln pieza de código, identificador o texto protegido queda como está: %1.</numerusform>
        <numerusform>%Ln piezas de código, identificadores o texto protegido quedan como están, como %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s) for other files left aside.</source>
      <translation>
        <numerusform>Se apartó %Ln pregunta sobre otros archivos.</numerusform>
        <numerusform>Se apartaron %Ln preguntas sobre otros archivos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s) left aside whose quote is not in the text, such as “%1”.</source>
      <translation>
        <numerusform>Se apartó %Ln pregunta cuya cita no está en el texto: «%1».</numerusform>
        <numerusform>Se apartaron %Ln preguntas cuya cita no está en el texto, como «%1».</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s) written by a model.</source>
      <translation>
        <numerusform>%Ln pregunta escrita por un modelo.</numerusform>
        <numerusform>%Ln preguntas escritas por un modelo.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln repeat(s)</source>
      <comment>requests that were sent again</comment>
      <translation>
        <numerusform>%Ln reintento</numerusform>
        <numerusform>%Ln reintentos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s) in the last minute</source>
      <translation>
        <numerusform>%Ln solicitud en el último minuto</numerusform>
        <numerusform>%Ln solicitudes en el último minuto</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln reused</source>
      <translation>
        <numerusform>%Ln reutilizado</numerusform>
        <numerusform>%Ln reutilizados</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln row(s)</source>
      <translation>
        <numerusform>%Ln fila</numerusform>
        <numerusform>%Ln filas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln sentence(s) compared</source>
      <translation>
        <numerusform>%Ln frase comparada</numerusform>
        <numerusform>%Ln frases comparadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln statement(s) checked</source>
      <translation>
        <numerusform>%Ln afirmación comprobada</numerusform>
        <numerusform>%Ln afirmaciones comprobadas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln step(s) failed; resume to try again, with another model if need be.</source>
      <translation>
        <numerusform>Falló %Ln paso; reanude para reintentarlo, con otro modelo si es necesario.</numerusform>
        <numerusform>Fallaron %Ln pasos; reanude para reintentarlos, con otro modelo si es necesario.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln term(s) of the glossary matched nowhere: %1</source>
      <translation>
        <numerusform>%Ln término del glosario no aparece en ningún lugar: %1</numerusform>
        <numerusform>%Ln términos del glosario no aparecen en ningún lugar: %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln text(s) too long for “%1” got the mean of the vectors of their parts.</source>
      <translation>
        <numerusform>%Ln texto demasiado largo para «%1» recibió la media de los vectores de sus partes.</numerusform>
        <numerusform>%Ln textos demasiado largos para «%1» recibieron la media de los vectores de sus partes.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln unit(s) taken from the reviewer.</source>
      <translation>
        <numerusform>%Ln unidad tomada del revisor.</numerusform>
        <numerusform>%Ln unidades tomadas del revisor.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln unverified value(s)</source>
      <translation>
        <numerusform>%Ln valor sin verificar</numerusform>
        <numerusform>%Ln valores sin verificar</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln value(s) checked</source>
      <translation>
        <numerusform>%Ln valor comprobado</numerusform>
        <numerusform>%Ln valores comprobados</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln webhook event(s) could not be delivered; check monitoring.webhooks.</source>
      <translation>
        <numerusform>No se pudo entregar %Ln evento de webhook; compruebe monitoring.webhooks.</numerusform>
        <numerusform>No se pudieron entregar %Ln eventos de webhook; compruebe monitoring.webhooks.</numerusform>
      </translation>
    </message>
    <message>
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>, </translation>
    </message>
    <message>
      <source>--bilingual, --track-changes, --review-table and --reflow each lay out the result; give only one.</source>
      <translation>--bilingual, --track-changes, --review-table y --reflow determinan cada uno la disposición del resultado; indique solo uno.</translation>
    </message>
    <message>
      <source>--count needs a number from 1 to 65535.</source>
      <translation>--count necesita un número de 1 a 65535.</translation>
    </message>
    <message>
      <source>--fields and --schema both say what to extract; give only one.</source>
      <translation>--fields y --schema indican ambos qué extraer; use solo uno.</translation>
    </message>
    <message>
      <source>--port needs a number up to 65535; 0 takes any that is free.</source>
      <translation>--port requiere un número de hasta 65535; con 0 se usa cualquiera que esté libre.</translation>
    </message>
    <message>
      <source>--priority names “%1”, which does not exist; check the name.</source>
      <translation>--priority indica «%1», que no existe; compruebe el nombre.</translation>
    </message>
    <message>
      <source>--priority names “%1”, which is not among the documents; check the name.</source>
      <translation>--priority nombra «%1», que no está entre los documentos; compruebe el nombre.</translation>
    </message>
    <message>
      <source>--stats prints no chunks to add --vectors to; give only one.</source>
      <translation>--stats no imprime fragmentos a los que añadir --vectors; indique solo uno.</translation>
    </message>
    <message>
      <source>--track-changes writes a DOCX or ODT source back in its own format; name such a source, and a file or folder with -o.</source>
      <translation>--track-changes escribe un original DOCX u ODT en su propio formato; indique un original así, y un archivo o una carpeta con -o.</translation>
    </message>
    <message>
      <source>10 minutes; 4 hours for a local server</source>
      <translation>10 minutos; 4 horas para un servidor local</translation>
    </message>
    <message>
      <source>2,000 for a rewrite, else 8,000</source>
      <translation>2000 para una reescritura; si no, 8000</translation>
    </message>
    <message>
      <source>5; 1 for Ollama</source>
      <translation>5; 1 para Ollama</translation>
    </message>
    <message>
      <source>A NATS .creds file. A password or a token is taken from the environment.</source>
      <translation>Un archivo .creds de NATS. La contraseña o el token se toman del entorno.</translation>
    </message>
    <message>
      <source>A NATS broker, as nats://HOST:PORT or tls://HOST:PORT. Requests then go to the workers there, and this machine needs no key.</source>
      <translation>Un bróker NATS, como nats://HOST:PORT o tls://HOST:PORT. Las solicitudes van entonces a sus trabajadores, y este equipo no necesita clave.</translation>
    </message>
    <message>
      <source>A PEM file of certificates to trust for the broker, besides the system’s.</source>
      <translation>Un archivo PEM con certificados de confianza para el bróker, además de los del sistema.</translation>
    </message>
    <message>
      <source>A PEM file with that certificate’s private key.</source>
      <translation>Un archivo PEM con la clave privada de ese certificado.</translation>
    </message>
    <message>
      <source>A PEM file with this machine’s certificate, for a broker that asks for one.</source>
      <translation>Un archivo PEM con el certificado de este equipo, para un bróker que lo pida.</translation>
    </message>
    <message>
      <source>A batch for “%1” is still at %2; collect or cancel it with that model before you choose another.</source>
      <translation>Un lote para «%1» sigue en %2; recójalo o cancélelo con ese modelo antes de elegir otro.</translation>
    </message>
    <message>
      <source>A batch is still waiting; collect or cancel it before you turn off execution.batch.</source>
      <translation>Aún hay un lote en espera; recójalo o cancélelo antes de desactivar execution.batch.</translation>
    </message>
    <message>
      <source>A code fence round the answer was taken off.</source>
      <translation>Se quitaron los delimitadores de código que rodeaban la respuesta.</translation>
    </message>
    <message>
      <source>A cut splits the answer.</source>
      <translation>Un corte divide la respuesta.</translation>
    </message>
    <message>
      <source>A cut there would leave a chunk empty; put it inside the text.</source>
      <translation>Un corte ahí dejaría un fragmento vacío; póngalo dentro del texto.</translation>
    </message>
    <message>
      <source>A document whose elements lie deeper inside each other is refused.</source>
      <translation>Se rechaza un documento cuyos elementos estén anidados a más profundidad.</translation>
    </message>
    <message>
      <source>A field has no name; give it one.</source>
      <translation>Un campo no tiene nombre; póngale uno.</translation>
    </message>
    <message>
      <source>A follow-up needs a session that has answered a question; choose one, or resume it.</source>
      <translation>Una repregunta necesita una sesión que haya respondido a una pregunta; elija una o reanúdela.</translation>
    </message>
    <message>
      <source>A hard cap on a session, over all its resumes. No request starts unless its worst case still fits.</source>
      <translation>Un tope estricto para una sesión, con todas sus reanudaciones. Ninguna solicitud se inicia si en el peor caso lo superaría.</translation>
    </message>
    <message>
      <source>A known service or local server. It supplies the provider and the address.</source>
      <translation>Un servicio o servidor local conocido. Aporta el proveedor y la dirección.</translation>
    </message>
    <message>
      <source>A larger file is refused before it is read, and so is a file with more text.</source>
      <translation>Un archivo más grande se rechaza antes de leerlo; también se rechaza uno con más texto.</translation>
    </message>
    <message>
      <source>A long answer</source>
      <translation>Una respuesta larga</translation>
    </message>
    <message>
      <source>A long answer from the documents</source>
      <translation>Una respuesta larga a partir de los documentos</translation>
    </message>
    <message>
      <source>A long answer has one request; name only one.</source>
      <translation>Una respuesta larga tiene una sola solicitud; indique solo una.</translation>
    </message>
    <message>
      <source>A longer answer is flagged.</source>
      <translation>Una respuesta más larga se señala.</translation>
    </message>
    <message>
      <source>A longer text is embedded in parts, whose vectors are averaged.</source>
      <translation>Un texto más largo se envía por partes, cuyos vectores se promedian.</translation>
    </message>
    <message>
      <source>A memory needs a target language; give one with --language or task.target_language.</source>
      <translation>Una memoria necesita un idioma de destino; indíquelo con --language o task.target_language.</translation>
    </message>
    <message>
      <source>A merge needs a look.</source>
      <translation>Una fusión requiere revisión.</translation>
    </message>
    <message>
      <source>A message has content that is not text; send text only.</source>
      <translation>Un mensaje tiene contenido que no es texto; envíe solo texto.</translation>
    </message>
    <message>
      <source>A message has the role “%1”; use system, user, assistant or tool.</source>
      <translation>Un mensaje tiene el rol «%1»; use system, user, assistant o tool.</translation>
    </message>
    <message>
      <source>A message in the queue was dropped, as %1.</source>
      <translation>Se descartó un mensaje de la cola porque %1.</translation>
    </message>
    <message>
      <source>A model on this computer needs llama.cpp; install its llama-server, or use Chunkwright’s download for Linux, which has it.</source>
      <translation>Un modelo en este equipo necesita llama.cpp; instale su llama-server o use la descarga de Chunkwright para Linux, que lo incluye.</translation>
    </message>
    <message>
      <source>A new text does not fit the formatting of its paragraph; export in another format.</source>
      <translation>Un texto nuevo no encaja en el formato de su párrafo; exporte en otro formato.</translation>
    </message>
    <message>
      <source>A part of the attachment “%1” could not be read.</source>
      <translation>No se pudo leer una parte del adjunto «%1».</translation>
    </message>
    <message>
      <source>A part of the file is damaged, so a rewrite cannot be saved in its format.</source>
      <translation>Una parte del archivo está dañada, por lo que no se puede guardar una reescritura en su formato.</translation>
    </message>
    <message>
      <source>A part of the reply from %1 could not be read; try again.</source>
      <translation>No se pudo leer una parte de la respuesta de %1; vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>A part of “%1” seems to be missing.</source>
      <translation>Parece faltar una parte de «%1».</translation>
    </message>
    <message>
      <source>A preset needs a name; type one.</source>
      <translation>Un preajuste necesita un nombre; escriba uno.</translation>
    </message>
    <message>
      <source>A ready-made job. Your instruction is added to its prompt.</source>
      <translation>Un trabajo ya preparado. Su instrucción se añade al prompt.</translation>
    </message>
    <message>
      <source>A record in the store “%1” is damaged; restore the store from a backup, or delete that session.</source>
      <translation>Un registro del almacén «%1» está dañado; restaure el almacén desde una copia de seguridad, o elimine esa sesión.</translation>
    </message>
    <message>
      <source>A reply that grows past this is broken off.</source>
      <translation>Una respuesta del servidor que supera este tamaño se interrumpe.</translation>
    </message>
    <message>
      <source>A request fails when nothing arrives for this long. A long answer is not cut short.</source>
      <translation>Una solicitud falla si no llega nada durante este tiempo. Una respuesta larga no se interrumpe.</translation>
    </message>
    <message>
      <source>A request was dropped, as its run no longer answers.</source>
      <translation>Se descartó una solicitud porque su ejecución ya no responde.</translation>
    </message>
    <message>
      <source>A rewrite goes back into “%1” only with task.keep_structure on and chunking.overlap_mode set to context; change those, or end the name in .txt.</source>
      <translation>Una reescritura solo se reinserta en «%1» con task.keep_structure activado y chunking.overlap_mode en context; cambie esos ajustes, o termine el nombre en .txt.</translation>
    </message>
    <message>
      <source>A rewrite sends only the words of a formatted document, under numbered markers, so that they can go back into its own format.</source>
      <translation>Una reescritura envía solo las palabras de un documento con formato, bajo marcadores numerados, para poder reinsertarlas en su propio formato.</translation>
    </message>
    <message>
      <source>A search sends only the passages that best match the words of a question. It costs less, and cannot show that something is absent.</source>
      <translation>Una búsqueda envía solo los pasajes que mejor coinciden con las palabras de la pregunta. Cuesta menos y no puede demostrar que algo falta.</translation>
    </message>
    <message>
      <source>A second reading finds fault with “%1”: %2</source>
      <translation>La segunda lectura pone reparos a «%1»: %2</translation>
    </message>
    <message>
      <source>A shorter answer is in doubt, where the task and the source call for more.</source>
      <translation>Una respuesta más corta es dudosa si la tarea y el original piden más.</translation>
    </message>
    <message>
      <source>A smaller last chunk is merged or evened out with the one before. In the unit of the size.</source>
      <translation>Un último fragmento más pequeño se une al anterior o se equilibra con él. En la unidad del tamaño.</translation>
    </message>
    <message>
      <source>A sweep has at most %1 combinations; give fewer values.</source>
      <translation>Un barrido tiene como máximo %1 combinaciones; indique menos valores.</translation>
    </message>
    <message>
      <source>A table</source>
      <translation>Una tabla</translation>
    </message>
    <message>
      <source>A table cannot be written as .%1; end the name in .xlsx, .csv, .tsv or .json.</source>
      <translation>Una tabla no se puede escribir como .%1; termine el nombre en .xlsx, .csv, .tsv o .json.</translation>
    </message>
    <message>
      <source>A table for a reviewer</source>
      <translation>Una tabla para un revisor</translation>
    </message>
    <message>
      <source>A table for a reviewer is a Word document; write it to a file that ends in .docx.</source>
      <translation>Una tabla para un revisor es un documento de Word; escríbala en un archivo que termine en .docx.</translation>
    </message>
    <message>
      <source>A translation needs a language; give one with --language or task.target_language.</source>
      <translation>Una traducción necesita un idioma; indíquelo con --language o task.target_language.</translation>
    </message>
    <message>
      <source>A worker is back.</source>
      <translation>Ha vuelto un trabajador.</translation>
    </message>
    <message>
      <source>ADDRESS</source>
      <translation>DIRECCIÓN</translation>
    </message>
    <message>
      <source>API key</source>
      <translation>Clave de API</translation>
    </message>
    <message>
      <source>Adaptive</source>
      <translation>Adaptativo</translation>
    </message>
    <message>
      <source>Adaptive starts every chunk whose context is ready. Sequential runs one at a time. Parallel leaves out context that would need an earlier answer.</source>
      <translation>Adaptativo inicia cada fragmento cuyo contexto está listo. Secuencial los ejecuta de uno en uno. Paralelo omite el contexto que necesitaría una respuesta anterior.</translation>
    </message>
    <message>
      <source>Added to the output limit of each request, since reasoning uses that limit up.</source>
      <translation>Se suma al límite de salida de cada solicitud, ya que el razonamiento consume ese límite.</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>Dirección</translation>
    </message>
    <message>
      <source>Addresses that are told of each event of a run. They get figures, never the document’s text.</source>
      <translation>Direcciones a las que se notifica cada evento de una ejecución. Reciben cifras, nunca el texto del documento.</translation>
    </message>
    <message>
      <source>Adds each chunk’s embedding.</source>
      <translation>Añade el vector de cada fragmento.</translation>
    </message>
    <message>
      <source>After a rate-limit error, sends less for a while, and then speeds up again.</source>
      <translation>Tras un error de límite de frecuencia, envía menos durante un tiempo y luego vuelve a acelerar.</translation>
    </message>
    <message>
      <source>After this many failed requests in a row, the run pauses and probes until the provider is back.</source>
      <translation>Tras este número de solicitudes fallidas seguidas, la ejecución se pausa y sondea al proveedor hasta que vuelve.</translation>
    </message>
    <message>
      <source>After this, logs go, and so do the prompts and failed replies of finished sessions. Sources, answers and the ledger stay until you delete them.</source>
      <translation>Pasado este plazo se borran los logs, y también los prompts y las respuestas fallidas de las sesiones finalizadas. Los originales, las respuestas y el libro de gastos se conservan hasta que los elimine.</translation>
    </message>
    <message>
      <source>All documents</source>
      <translation>Todos los documentos</translation>
    </message>
    <message>
      <source>All of “%1” is left out; keep at least one page or section.</source>
      <translation>Se omite todo el contenido de «%1»; conserve al menos una página o sección.</translation>
    </message>
    <message>
      <source>Also asks again for the chunks that need a look.</source>
      <translation>También vuelve a pedir los fragmentos que requieren revisión.</translation>
    </message>
    <message>
      <source>An Office or EPUB file that unpacks to more is refused.</source>
      <translation>Se rechaza un archivo de Office o EPUB que ocupe más al descomprimirse.</translation>
    </message>
    <message>
      <source>An outage or a demanded wait longer than this stops the run, which can be resumed.</source>
      <translation>Una caída o una espera exigida que dure más detiene la ejecución, que se puede reanudar.</translation>
    </message>
    <message>
      <source>An overlap of %1 is more than half the chunk size; lower chunking.overlap to %2 or less, or raise chunking.size.</source>
      <translation>Un solapamiento de %1 supera la mitad del tamaño de fragmento; reduzca chunking.overlap a %2 o menos, o aumente chunking.size.</translation>
    </message>
    <message>
      <source>Android strings</source>
      <translation>Cadenas de Android</translation>
    </message>
    <message>
      <source>Another Chunkwright is downloading this model; wait for it.</source>
      <translation>Otro Chunkwright está descargando este modelo; espere a que termine.</translation>
    </message>
    <message>
      <source>Another program keeps the store “%1” locked; close it and try again.</source>
      <translation>Otro programa mantiene bloqueado el almacén «%1»; cierre ese programa y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>Answer for each chunk</source>
      <translation>Respuesta por fragmento</translation>
    </message>
    <message>
      <source>Answered a request in %1.</source>
      <translation>Solicitud respondida en %1.</translation>
    </message>
    <message>
      <source>Answers POST /api/chat over HTTP.</source>
      <translation>Responde a POST /api/chat por HTTP.</translation>
    </message>
    <message>
      <source>Answers a question from the best passages alone, which costs less.</source>
      <translation>Responde solo con los mejores pasajes, lo que cuesta menos.</translation>
    </message>
    <message>
      <source>Answers requests from execution.queue, with its own model and key.</source>
      <translation>Responde a las solicitudes de execution.queue con su propio modelo y su clave.</translation>
    </message>
    <message>
      <source>Anthropic</source>
      <translation>Anthropic</translation>
    </message>
    <message>
      <source>Anthropic’s workspace</source>
      <translation>Espacio de trabajo de Anthropic</translation>
    </message>
    <message>
      <source>Approximate</source>
      <translation>Aproximado</translation>
    </message>
    <message>
      <source>Arabic (windows-1256)</source>
      <translation>Árabe (windows-1256)</translation>
    </message>
    <message>
      <source>As Tesseract names them, such as deu+fra.</source>
      <translation>Según los nombra Tesseract; por ejemplo, deu+fra.</translation>
    </message>
    <message>
      <source>As a batch</source>
      <translation>Por lotes</translation>
    </message>
    <message>
      <source>As for model.base_url.</source>
      <translation>Como en model.base_url.</translation>
    </message>
    <message>
      <source>Ask a question</source>
      <translation>Preguntar</translation>
    </message>
    <message>
      <source>Ask for token counts</source>
      <translation>Pedir recuento de tokens</translation>
    </message>
    <message>
      <source>Asks for shorter vectors, which only some models can give.</source>
      <translation>Pide vectores más cortos, que solo algunos modelos dan.</translation>
    </message>
    <message>
      <source>Asks the provider for its models, which also tests the connection.</source>
      <translation>Pide al proveedor sus modelos, lo que también prueba la conexión.</translation>
    </message>
    <message>
      <source>Asks the same documents a question that builds on an earlier one.</source>
      <translation>Hace a los mismos documentos una pregunta basada en otra anterior.</translation>
    </message>
    <message>
      <source>At once</source>
      <translation>A la vez</translation>
    </message>
    <message>
      <source>Attachment</source>
      <translation>Adjunto</translation>
    </message>
    <message>
      <source>Attempts</source>
      <translation>Intentos</translation>
    </message>
    <message>
      <source>Azure has an address for each customer; set model.base_url to yours, such as https://NAME.openai.azure.com/openai/v1.</source>
      <translation>Azure tiene una dirección para cada cliente; indique la suya en model.base_url; por ejemplo, https://NOMBRE.openai.azure.com/openai/v1.</translation>
    </message>
    <message>
      <source>BPE over characters, as SentencePiece does</source>
      <translation>BPE sobre caracteres, como SentencePiece</translation>
    </message>
    <message>
      <source>Backoff</source>
      <translation>Progresión</translation>
    </message>
    <message>
      <source>Baltic (windows-1257)</source>
      <translation>Báltico (windows-1257)</translation>
    </message>
    <message>
      <source>Before a passage</source>
      <translation>Antes de un pasaje</translation>
    </message>
    <message>
      <source>Before a question</source>
      <translation>Antes de una pregunta</translation>
    </message>
    <message>
      <source>Bilingual</source>
      <translation>Bilingüe</translation>
    </message>
    <message>
      <source>Both</source>
      <translation>Ambos</translation>
    </message>
    <message>
      <source>Brief</source>
      <translation>Pautas</translation>
    </message>
    <message>
      <source>Brief for %1</source>
      <translation>Pautas para %1</translation>
    </message>
    <message>
      <source>Brings the catalogue up to date from LiteLLM’s table, or a copy of it.</source>
      <translation>Actualiza el catálogo con la tabla de LiteLLM o una copia de ella.</translation>
    </message>
    <message>
      <source>Broker’s authority</source>
      <translation>Autoridad del bróker</translation>
    </message>
    <message>
      <source>Budget</source>
      <translation>Presupuesto</translation>
    </message>
    <message>
      <source>CHUNKS</source>
      <translation>FRAGMENTOS</translation>
    </message>
    <message>
      <source>CONTEXT</source>
      <translation>CONTEXTO</translation>
    </message>
    <message>
      <source>COST</source>
      <translation>COSTO</translation>
    </message>
    <message>
      <source>CSV table</source>
      <translation>Tabla CSV</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>Cancelada</translation>
    </message>
    <message>
      <source>Cancels the session’s batch, and keeps the answers that it has.</source>
      <translation>Cancela el lote de la sesión y conserva las respuestas que tenga.</translation>
    </message>
    <message>
      <source>Cells that a formula or a list of choices looks for stay as they are, such as “%1”.</source>
      <translation>Las celdas que busca una fórmula o una lista de opciones quedan como están, como «%1».</translation>
    </message>
    <message>
      <source>Central European (windows-1250)</source>
      <translation>Centroeuropeo (windows-1250)</translation>
    </message>
    <message>
      <source>Certificate’s key</source>
      <translation>Clave del certificado</translation>
    </message>
    <message>
      <source>Change the column “Result”, with or without tracked changes, and write remarks under “Comment”. Leave the keys as they are.</source>
      <translation>Modifique la columna «Resultado», con o sin control de cambios, y escriba sus observaciones en «Comentario». Deje las claves como están.</translation>
    </message>
    <message>
      <source>Changes one setting. The value is JSON, or else plain text.</source>
      <translation>Cambia un ajuste. El valor es JSON o, si no, texto sin formato.</translation>
    </message>
    <message>
      <source>Character</source>
      <translation>Carácter</translation>
    </message>
    <message>
      <source>Check answers</source>
      <translation>Comprobar respuestas</translation>
    </message>
    <message>
      <source>Check of “%1”</source>
      <translation>Comprobación de «%1»</translation>
    </message>
    <message>
      <source>Check seams</source>
      <translation>Comprobar uniones</translation>
    </message>
    <message>
      <source>Checks</source>
      <translation>Comprobaciones</translation>
    </message>
    <message>
      <source>Checks that an answer follows on from the one before.</source>
      <translation>Comprueba que cada respuesta enlaza con la anterior.</translation>
    </message>
    <message>
      <source>Chosen</source>
      <translation>Manual</translation>
    </message>
    <message>
      <source>Chunk %1</source>
      <translation>Fragmento %1</translation>
    </message>
    <message>
      <source>Chunk %1: %2</source>
      <translation>Fragmento %1: %2</translation>
    </message>
    <message>
      <source>Chunking</source>
      <translation>Fragmentación</translation>
    </message>
    <message>
      <source>Chunking was cancelled.</source>
      <translation>Se canceló la fragmentación.</translation>
    </message>
    <message>
      <source>Chunks answered</source>
      <translation>Fragmentos respondidos</translation>
    </message>
    <message>
      <source>Chunks are also kept within %1 tokens to fit %2.</source>
      <translation>Los fragmentos también se limitan a %1 tokens para respetar %2.</translation>
    </message>
    <message>
      <source>Chunks cannot be run again together with what is built on them; run the chunks first.</source>
      <translation>Los fragmentos no se pueden volver a ejecutar junto con lo que depende de ellos; ejecute primero los fragmentos.</translation>
    </message>
    <message>
      <source>Chunks that do not follow on from the one before: %1.</source>
      <translation>Fragmentos que no enlazan con el anterior: %1.</translation>
    </message>
    <message>
      <source>Chunks that need a look: %1.</source>
      <translation>Fragmentos que requieren revisión: %1.</translation>
    </message>
    <message>
      <source>Chunks with an empty answer: %1.</source>
      <translation>Fragmentos con respuesta vacía: %1.</translation>
    </message>
    <message>
      <source>Chunks with no answer: %1.</source>
      <translation>Fragmentos sin respuesta: %1.</translation>
    </message>
    <message>
      <source>Clean a transcript</source>
      <translation>Limpiar transcripción</translation>
    </message>
    <message>
      <source>Cleans and checks each answer. Even when off, an answer that is empty, or that the provider reports as cut off or refused, is not accepted.</source>
      <translation>Limpia y comprueba cada respuesta. Aunque se desactive, no se acepta una respuesta vacía, ni una que el proveedor declare truncada o rechazada.</translation>
    </message>
    <message>
      <source>Code block</source>
      <translation>Bloque de código</translation>
    </message>
    <message>
      <source>Columns to rewrite</source>
      <translation>Columnas que reescribir</translation>
    </message>
    <message>
      <source>Comment</source>
      <translation>Comentario</translation>
    </message>
    <message>
      <source>Compares a translation with its source, with no model.</source>
      <translation>Compara una traducción con su original, sin modelo.</translation>
    </message>
    <message>
      <source>Compress old sessions</source>
      <translation>Comprimir sesiones antiguas</translation>
    </message>
    <message>
      <source>Compresses sessions that have not been touched for a day.</source>
      <translation>Comprime las sesiones que llevan un día sin usarse.</translation>
    </message>
    <message>
      <source>Connection</source>
      <translation>Conexión</translation>
    </message>
    <message>
      <source>Constant</source>
      <translation>Constante</translation>
    </message>
    <message>
      <source>Content</source>
      <translation>Contenido</translation>
    </message>
    <message>
      <source>Context</source>
      <translation>Contexto</translation>
    </message>
    <message>
      <source>Context is only read. Content is answered twice, and the repeat is then taken out of the result.</source>
      <translation>El contexto solo se lee. El contenido se responde dos veces, y luego se quita la repetición del resultado.</translation>
    </message>
    <message>
      <source>Context window</source>
      <translation>Ventana de contexto</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Costo</translation>
    </message>
    <message>
      <source>Could not connect to %1 (%2); check the network, the proxy and model.base_url.</source>
      <translation>No se pudo conectar con %1 (%2); compruebe la red, el proxy y model.base_url.</translation>
    </message>
    <message>
      <source>Could not connect to %1 (%2); start the server, or correct model.base_url.</source>
      <translation>No se pudo conectar con %1 (%2); inicie el servidor o corrija model.base_url.</translation>
    </message>
    <message>
      <source>Credentials file</source>
      <translation>Archivo de credenciales</translation>
    </message>
    <message>
      <source>Cut %</source>
      <translation>Cortadas %</translation>
    </message>
    <message>
      <source>Cut at</source>
      <translation>Cortar en</translation>
    </message>
    <message>
      <source>Cutting by subject needs the vectors of the text; get them, or choose another strategy.</source>
      <translation>Cortar por tema necesita los vectores del texto; obténgalos o elija otra estrategia.</translation>
    </message>
    <message>
      <source>Cutting by subject needs vectors.</source>
      <translation>Cortar por tema necesita vectores.</translation>
    </message>
    <message>
      <source>Cyrillic (KOI8-R)</source>
      <translation>Cirílico (KOI8-R)</translation>
    </message>
    <message>
      <source>Cyrillic (windows-1251)</source>
      <translation>Cirílico (windows-1251)</translation>
    </message>
    <message>
      <source>DOWNLOADED</source>
      <translation>DESCARGADO</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Fecha</translation>
    </message>
    <message>
      <source>Debug</source>
      <translation>Depuración</translation>
    </message>
    <message>
      <source>Decide by the request</source>
      <translation>Decidir según la solicitud</translation>
    </message>
    <message>
      <source>Deepest nesting</source>
      <translation>Anidamiento máximo</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>Predeterminado</translation>
    </message>
    <message>
      <source>Deletes a session, with its sources and answers.</source>
      <translation>Elimina una sesión, con sus originales y respuestas.</translation>
    </message>
    <message>
      <source>Deletes it even if its batch is at the provider.</source>
      <translation>La elimina aunque su lote esté en el proveedor.</translation>
    </message>
    <message>
      <source>Detect</source>
      <translation>Detectar</translation>
    </message>
    <message>
      <source>Dimensions</source>
      <translation>Dimensiones</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>Documento</translation>
    </message>
    <message>
      <source>Documents or folders to open.</source>
      <translation>Documentos o carpetas que se abrirán.</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <source>Downloads a model to run on this computer.</source>
      <translation>Descarga un modelo para ejecutarlo en este equipo.</translation>
    </message>
    <message>
      <source>EPUB book</source>
      <translation>Libro EPUB</translation>
    </message>
    <message>
      <source>Earlier questions</source>
      <translation>Preguntas anteriores</translation>
    </message>
    <message>
      <source>Echo (dry run)</source>
      <translation>Eco (simulación)</translation>
    </message>
    <message>
      <source>Embeddings</source>
      <translation>Vectorización</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Codificación</translation>
    </message>
    <message>
      <source>Encrypt</source>
      <translation>Cifrar</translation>
    </message>
    <message>
      <source>Encrypts the whole store, earlier sessions too. Once encrypted, a store stays so.</source>
      <translation>Cifra todo el almacén, incluidas las sesiones anteriores. Una vez cifrado, permanece así.</translation>
    </message>
    <message>
      <source>End of text</source>
      <translation>Fin del texto</translation>
    </message>
    <message>
      <source>Ends as soon as only a batch is left to wait for.</source>
      <translation>Termina en cuanto solo queda esperar un lote.</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>Error</translation>
    </message>
    <message>
      <source>Estimate</source>
      <translation>Estimación</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Libro de Excel</translation>
    </message>
    <message>
      <source>Execution</source>
      <translation>Ejecución</translation>
    </message>
    <message>
      <source>Exponential</source>
      <translation>Exponencial</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportación</translation>
    </message>
    <message>
      <source>Exports an unfinished result, with its gaps marked.</source>
      <translation>Exporta un resultado incompleto, con sus lagunas marcadas.</translation>
    </message>
    <message>
      <source>Extract a table</source>
      <translation>Extraer una tabla</translation>
    </message>
    <message>
      <source>FILE</source>
      <translation>ARCHIVO</translation>
    </message>
    <message>
      <source>FILE=N</source>
      <translation>ARCHIVO=N</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Fallido</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>Campo</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>Campos</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>Hallazgo</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Finalizada</translation>
    </message>
    <message>
      <source>Finished %1.</source>
      <translation>Finalizado: %1.</translation>
    </message>
    <message numerus="yes">
      <source>Finishing %Ln request(s).</source>
      <translation>
        <numerusform>Terminando %Ln solicitud.</numerusform>
        <numerusform>Terminando %Ln solicitudes.</numerusform>
      </translation>
    </message>
    <message>
      <source>First token</source>
      <translation>Primer token</translation>
    </message>
    <message>
      <source>First wait</source>
      <translation>Primera espera</translation>
    </message>
    <message>
      <source>Flagged</source>
      <translation>Señalado</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Carpeta</translation>
    </message>
    <message>
      <source>For a model that was trained with one, such as “passage: ”.</source>
      <translation>Para un modelo entrenado con uno, como «passage: ».</translation>
    </message>
    <message>
      <source>For a model that was trained with one, such as “query: ”.</source>
      <translation>Para un modelo entrenado con uno, como «query: ».</translation>
    </message>
    <message>
      <source>For the table as far as it goes: chunkwright-cli export %1 --partial</source>
      <translation>Para obtener la tabla tal como está: chunkwright-cli export %1 --partial</translation>
    </message>
    <message>
      <source>Format in a folder</source>
      <translation>Formato en carpeta</translation>
    </message>
    <message>
      <source>Full history</source>
      <translation>Historial completo</translation>
    </message>
    <message>
      <source>GOOD FOR</source>
      <translation>SIRVE PARA</translation>
    </message>
    <message>
      <source>Gemini</source>
      <translation>Gemini</translation>
    </message>
    <message>
      <source>Get the vectors</source>
      <translation>Obtener los vectores</translation>
    </message>
    <message>
      <source>Gettext catalogue</source>
      <translation>Catálogo de gettext</translation>
    </message>
    <message>
      <source>Give up after</source>
      <translation>Desistir tras</translation>
    </message>
    <message>
      <source>Gives one summary or answer for all the documents, with a table of what each says.</source>
      <translation>Da un solo resumen o respuesta para todos los documentos, con una tabla de lo que dice cada uno.</translation>
    </message>
    <message>
      <source>Gives one summary or answer for all the documents.</source>
      <translation>Da un solo resumen o respuesta para todos los documentos.</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>Glosario</translation>
    </message>
    <message>
      <source>Goes on with a session, and tries its failed chunks again.</source>
      <translation>Reanuda una sesión y reintenta sus fragmentos fallidos.</translation>
    </message>
    <message>
      <source>Greek (windows-1253)</source>
      <translation>Griego (windows-1253)</translation>
    </message>
    <message>
      <source>Has a model compare a rewrite with its source and name errors of meaning. “same” is the run’s model, and any other value but “off” names a model of the same provider.</source>
      <translation>Hace que un modelo compare una reescritura con su original y señale errores de sentido. «same» es el modelo de la ejecución, y cualquier otro valor salvo «off» nombra un modelo del mismo proveedor.</translation>
    </message>
    <message>
      <source>Has the model write test questions for “evaluate”.</source>
      <translation>Hace que el modelo escriba preguntas de prueba para «evaluate».</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>Título</translation>
    </message>
    <message>
      <source>Hebrew (windows-1255)</source>
      <translation>Hebreo (windows-1255)</translation>
    </message>
    <message>
      <source>High</source>
      <translation>Alto</translation>
    </message>
    <message>
      <source>How chunk settings are scored: by BM25, by embeddings, or by the ranks of both.</source>
      <translation>Cómo se puntúan los ajustes: con BM25, con vectores o con los puestos de ambos.</translation>
    </message>
    <message>
      <source>How far back from the limit a boundary may lie.</source>
      <translation>A qué distancia antes del límite puede estar una separación.</translation>
    </message>
    <message>
      <source>How long a summary or an answer is to be.</source>
      <translation>La longitud que debe tener un resumen o una respuesta.</translation>
    </message>
    <message>
      <source>How many chunks are retrieved for each question.</source>
      <translation>Cuántos fragmentos se recuperan por pregunta.</translation>
    </message>
    <message>
      <source>How many earlier chunks a rolling summary covers.</source>
      <translation>Cuántos fragmentos anteriores abarca un resumen continuo.</translation>
    </message>
    <message>
      <source>How many passages a search reads, besides the best one of each document.</source>
      <translation>Cuántos pasajes lee una búsqueda, además del mejor de cada documento.</translation>
    </message>
    <message>
      <source>How many questions to ask for. The default is 50.</source>
      <translation>Cuántas preguntas pedir. Por defecto, 50.</translation>
    </message>
    <message>
      <source>How much of the text before a cut is sent again with the next chunk. At most half the size.</source>
      <translation>Cuánto texto anterior a un corte se vuelve a enviar con el fragmento siguiente. Como máximo, la mitad del tamaño.</translation>
    </message>
    <message>
      <source>How much the model thinks before it answers. A model that lacks the level gets the nearest.</source>
      <translation>Cuánto piensa el modelo antes de responder. Si no tiene ese nivel, recibe el más cercano.</translation>
    </message>
    <message>
      <source>How often a chunk is tried before it counts as failed.</source>
      <translation>Cuántas veces se intenta un fragmento antes de darlo por fallido.</translation>
    </message>
    <message>
      <source>How often an outline that cannot be read is asked for again.</source>
      <translation>Cuántas veces se vuelve a pedir un índice que no se puede leer.</translation>
    </message>
    <message>
      <source>How the wait between attempts grows.</source>
      <translation>Cómo crece la espera entre intentos.</translation>
    </message>
    <message>
      <source>How to read a text file that has no byte order mark, such as windows-1252 or Shift_JIS. With “auto” it is detected.</source>
      <translation>Cómo leer un archivo de texto sin marca de orden de bytes; por ejemplo, windows-1252 o Shift_JIS. Con «auto» se detecta.</translation>
    </message>
    <message>
      <source>Hybrid</source>
      <translation>Híbrida</translation>
    </message>
    <message>
      <source>Hybrid fills each chunk and cuts at a boundary near the limit. Semantic follows sections and paragraphs. Subject cuts where embeddings show a change of subject. Token and character cut at the limit.</source>
      <translation>Híbrida llena cada fragmento y corta en un límite natural cerca del máximo. Semántica sigue secciones y párrafos. Tema corta donde los vectores muestran un cambio de tema. Token y carácter cortan en el máximo.</translation>
    </message>
    <message>
      <source>ID</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>INPUT/M</source>
      <translation>ENTRADA/M</translation>
    </message>
    <message>
      <source>In %1.</source>
      <comment>a unit, such as tokens</comment>
      <translation>En %1.</translation>
    </message>
    <message>
      <source>In %1: %2</source>
      <translation>En %1: %2</translation>
    </message>
    <message>
      <source>In a batch</source>
      <translation>En un lote</translation>
    </message>
    <message>
      <source>In a batch, context that would need an earlier answer is left out; quick summaries are sent instead.</source>
      <translation>En un lote se omite el contexto que necesitaría una respuesta anterior; se envían resúmenes rápidos en su lugar.</translation>
    </message>
    <message>
      <source>In an outage, the pause between probes doubles up to this.</source>
      <translation>Durante una caída, la pausa entre sondeos se duplica hasta este valor.</translation>
    </message>
    <message>
      <source>In parallel mode, context that would need an earlier answer is left out; quick summaries are sent instead.</source>
      <translation>En modo paralelo se omite el contexto que necesitaría una respuesta anterior; en su lugar se envían resúmenes rápidos.</translation>
    </message>
    <message>
      <source>In “%1”: %2</source>
      <translation>En «%1»: %2</translation>
    </message>
    <message>
      <source>Incomplete</source>
      <translation>Incompleta</translation>
    </message>
    <message>
      <source>Info</source>
      <translation>Información</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>Entrada</translation>
    </message>
    <message>
      <source>Input price</source>
      <translation>Precio de entrada</translation>
    </message>
    <message>
      <source>Inside a character</source>
      <translation>Dentro de un carácter</translation>
    </message>
    <message>
      <source>Instruction</source>
      <translation>Instrucción</translation>
    </message>
    <message>
      <source>Interrupted</source>
      <translation>Interrumpida</translation>
    </message>
    <message>
      <source>Into %1:</source>
      <translation>Idioma de destino, %1:</translation>
    </message>
    <message>
      <source>IoU %</source>
      <translation>IoU %</translation>
    </message>
    <message>
      <source>It ends in /v1 for OpenAI and compatible servers, and is the bare origin for the others.</source>
      <translation>Termina en /v1 para OpenAI y los servidores compatibles; para los demás, es solo el origen.</translation>
    </message>
    <message>
      <source>It has no column “%1”; write document.columns as in its header.</source>
      <translation>No tiene ninguna columna «%1»; escriba document.columns como en su encabezado.</translation>
    </message>
    <message>
      <source>It has no cue times, so it is not subtitles; save it as plain text.</source>
      <translation>No tiene marcas de tiempo, así que no son subtítulos; guárdelo como texto sin formato.</translation>
    </message>
    <message>
      <source>It has no headers, so it is not a mail; give it the right ending.</source>
      <translation>No tiene cabeceras, así que no es un correo; póngale la extensión correcta.</translation>
    </message>
    <message>
      <source>It has not been answered yet.</source>
      <translation>Aún no se ha respondido.</translation>
    </message>
    <message>
      <source>It has too many elements; split it into smaller files.</source>
      <translation>Tiene demasiados elementos; divídalo en archivos más pequeños.</translation>
    </message>
    <message>
      <source>It holds no text; choose a file with some text in it.</source>
      <translation>No contiene texto; elija un archivo que lo tenga.</translation>
    </message>
    <message>
      <source>It holds no words for this task: its strings are empty, codes, locked or translated already.</source>
      <translation>No contiene palabras para esta tarea: sus cadenas están vacías, son códigos, están bloqueadas o ya están traducidas.</translation>
    </message>
    <message>
      <source>It holds only code, numbers or markup, which stay as they are.</source>
      <translation>Solo contiene código, números o marcado, que quedan como están.</translation>
    </message>
    <message>
      <source>It holds only navigation, headers or footers; turn off their removal to read them.</source>
      <translation>Solo contiene navegación, encabezados o pies de página; desactive la opción de quitarlos para leerlos.</translation>
    </message>
    <message>
      <source>It holds only white space.</source>
      <translation>Solo contiene espacios en blanco.</translation>
    </message>
    <message>
      <source>It is a picture; install Tesseract and leave document.ocr on to read it.</source>
      <translation>Es una imagen; instale Tesseract y deje activado document.ocr para leerla.</translation>
    </message>
    <message>
      <source>It is a scanned PDF with no text; install Tesseract to read it.</source>
      <translation>Es un PDF escaneado sin texto; instale Tesseract para leerlo.</translation>
    </message>
    <message>
      <source>It is a scanned PDF with no text; turn on document.ocr to read it with Tesseract.</source>
      <translation>Es un PDF escaneado sin texto; active document.ocr para leerlo con Tesseract.</translation>
    </message>
    <message>
      <source>It is a scanned PDF, and Tesseract failed (%1); check document.ocr_languages.</source>
      <translation>Es un PDF escaneado y Tesseract falló (%1); compruebe document.ocr_languages.</translation>
    </message>
    <message>
      <source>It is a scanned PDF, and Tesseract found no text in it; check document.ocr_languages.</source>
      <translation>Es un PDF escaneado y Tesseract no encontró texto en él; compruebe document.ocr_languages.</translation>
    </message>
    <message>
      <source>It is a spreadsheet, a presentation or a drawing; save it as XLSX, PPTX or PDF.</source>
      <translation>Es una hoja de cálculo, una presentación o un dibujo; guárdelo como XLSX, PPTX o PDF.</translation>
    </message>
    <message>
      <source>It is an archive, and not a document; unpack it and choose the files in it.</source>
      <translation>Es un archivo comprimido y no un documento; descomprímalo y elija los archivos que contiene.</translation>
    </message>
    <message>
      <source>It is cut off in line %1; get a fresh copy of the file.</source>
      <translation>Está truncado en la línea %1; obtenga una copia nueva del archivo.</translation>
    </message>
    <message>
      <source>It is cut off or damaged; get a fresh copy of the file.</source>
      <translation>Está truncado o dañado; obtenga una copia nueva del archivo.</translation>
    </message>
    <message>
      <source>It is damaged, as its part “%1” is missing; get a fresh copy of the file.</source>
      <translation>Está dañado, ya que falta su parte «%1»; obtenga una copia nueva del archivo.</translation>
    </message>
    <message>
      <source>It is damaged, or has no pages; get a fresh copy of the file.</source>
      <translation>Está dañado o no tiene páginas; obtenga una copia nueva del archivo.</translation>
    </message>
    <message>
      <source>It is encrypted; save a copy without a password.</source>
      <translation>Está cifrado; guarde una copia sin contraseña.</translation>
    </message>
    <message>
      <source>It is kept in your system’s keychain, and is sent only to that service.</source>
      <translation>Se guarda en el llavero del sistema y solo se envía a ese servicio.</translation>
    </message>
    <message>
      <source>It is locked; give its password.</source>
      <translation>Está bloqueado; indique su contraseña.</translation>
    </message>
    <message>
      <source>It is not among the passages that the search found.</source>
      <translation>No está entre los pasajes que encontró la búsqueda.</translation>
    </message>
    <message>
      <source>It is not valid JSON, so its values cannot be told from its keys; mend it, or turn task.keep_structure off.</source>
      <translation>No es JSON válido, así que no se distinguen los valores de las claves; corríjalo o desactive task.keep_structure.</translation>
    </message>
    <message>
      <source>It is protected by DRM or a certificate; ask for an unprotected copy.</source>
      <translation>Está protegido con DRM o con un certificado; pida una copia sin protección.</translation>
    </message>
    <message>
      <source>It is protected by DRM; use a copy without it.</source>
      <translation>Está protegido con DRM; use una copia sin protección.</translation>
    </message>
    <message>
      <source>It unpacks to more than the limit of %1; split it into smaller files.</source>
      <translation>Al descomprimirse supera el límite de %1; divídalo en archivos más pequeños.</translation>
    </message>
    <message>
      <source>Its XML is damaged in line %1; mend it there.</source>
      <translation>Su XML está dañado en la línea %1; corríjalo ahí.</translation>
    </message>
    <message>
      <source>Its YAML is damaged in line %1; mend it there.</source>
      <translation>Su YAML está dañado en la línea %1; corríjalo ahí.</translation>
    </message>
    <message>
      <source>Its elements are nested deeper than the limit of %1; save it again with a simpler layout.</source>
      <translation>El anidamiento de sus elementos supera el límite de %1; vuelva a guardarlo con un diseño más sencillo.</translation>
    </message>
    <message>
      <source>Its entities expand to far more than the file itself; save it without them.</source>
      <translation>Sus entidades, al expandirse, ocupan mucho más que el propio archivo; guárdelo sin ellas.</translation>
    </message>
    <message>
      <source>Its fonts do not say what some symbols are, first on page %1, so a model cannot read those.</source>
      <translation>Sus fuentes no identifican algunos símbolos (el primero, en la página %1), por lo que un modelo no puede leerlos.</translation>
    </message>
    <message>
      <source>Its id, for a key that spans several workspaces.</source>
      <translation>Su id, para una clave que abarca varios espacios de trabajo.</translation>
    </message>
    <message>
      <source>Its maker retired “%1” on %2; choose a newer model if it is refused.</source>
      <translation>Su creador retiró «%1» el %2; elija un modelo más reciente si se rechaza.</translation>
    </message>
    <message>
      <source>Its maker retires “%1” on %2.</source>
      <translation>Su creador retirará «%1» el %2.</translation>
    </message>
    <message>
      <source>Its pages are blank, with no text and nothing scanned; choose another file.</source>
      <translation>Sus páginas están en blanco, sin texto ni contenido escaneado; elija otro archivo.</translation>
    </message>
    <message>
      <source>Its part “%1” cannot be read as %2; save the file again as UTF-8.</source>
      <translation>Su parte «%1» no se puede leer como %2; vuelva a guardar el archivo como UTF-8.</translation>
    </message>
    <message>
      <source>Its part “%1” is damaged; get a fresh copy of the file.</source>
      <translation>Su parte «%1» está dañada; obtenga una copia nueva del archivo.</translation>
    </message>
    <message>
      <source>Its part “%2” is cut off in line %1; get a fresh copy of the file.</source>
      <translation>Su parte «%2» está truncada en la línea %1; obtenga una copia nueva del archivo.</translation>
    </message>
    <message>
      <source>Its part “%2” is damaged in line %1; get a fresh copy of the file.</source>
      <translation>Su parte «%2» está dañada en la línea %1; obtenga una copia nueva del archivo.</translation>
    </message>
    <message>
      <source>Its rewrite will have no password.</source>
      <translation>Su reescritura no tendrá contraseña.</translation>
    </message>
    <message>
      <source>Its text is larger than the limit of %1; split it into smaller files.</source>
      <translation>Su texto supera el límite de %1; divídalo en archivos más pequeños.</translation>
    </message>
    <message>
      <source>JSON</source>
      <translation>JSON</translation>
    </message>
    <message>
      <source>JSON object</source>
      <translation>Objeto JSON</translation>
    </message>
    <message>
      <source>Japanese (EUC-JP)</source>
      <translation>Japonés (EUC-JP)</translation>
    </message>
    <message>
      <source>Japanese (Shift_JIS)</source>
      <translation>Japonés (Shift_JIS)</translation>
    </message>
    <message>
      <source>JetStream at %1 does not answer; look at the broker’s log.</source>
      <translation>JetStream no responde en %1; consulte el registro del bróker.</translation>
    </message>
    <message>
      <source>Joint merge %1</source>
      <translation>Fusión conjunta %1</translation>
    </message>
    <message>
      <source>KEY=A,B</source>
      <translation>CLAVE=A,B</translation>
    </message>
    <message>
      <source>KEY=VALUE</source>
      <translation>CLAVE=VALOR</translation>
    </message>
    <message>
      <source>KIND</source>
      <translation>TIPO</translation>
    </message>
    <message>
      <source>Keep prompts for</source>
      <translation>Conservar prompts</translation>
    </message>
    <message>
      <source>Keep the structure</source>
      <translation>Conservar la estructura</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>Clave</translation>
    </message>
    <message>
      <source>Key</source>
      <comment>of a setting</comment>
      <translation>Clave</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <source>Korean (windows-949)</source>
      <translation>Coreano (windows-949)</translation>
    </message>
    <message>
      <source>LICENCE</source>
      <translation>LICENCIA</translation>
    </message>
    <message>
      <source>LIST</source>
      <translation>LISTA</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Languages of scans</source>
      <translation>Idiomas del escaneo</translation>
    </message>
    <message>
      <source>Largest document</source>
      <translation>Documento máximo</translation>
    </message>
    <message>
      <source>Largest reply</source>
      <translation>Recepción máxima</translation>
    </message>
    <message>
      <source>Largest request</source>
      <translation>Solicitud máxima</translation>
    </message>
    <message>
      <source>Largest unpacked size</source>
      <translation>Máximo descomprimido</translation>
    </message>
    <message>
      <source>Later steps are built on this one; change a chunk or the summary instead.</source>
      <translation>Hay pasos posteriores que dependen de este; cambie un fragmento o el resumen en su lugar.</translation>
    </message>
    <message>
      <source>Layout</source>
      <translation>Disposición</translation>
    </message>
    <message>
      <source>Leaves out pages, such as 1-4,9, counted from the first of the file.</source>
      <translation>Omite páginas, como 1-4,9, contadas desde la primera del archivo.</translation>
    </message>
    <message>
      <source>Leaves out running headers, footers, page numbers and a web site's navigation. A translation keeps them.</source>
      <translation>Omite encabezados, pies, números de página y la navegación de un sitio web. Una traducción los conserva.</translation>
    </message>
    <message>
      <source>Leaves out the chapter or section with that title.</source>
      <translation>Omite el capítulo o la sección con ese título.</translation>
    </message>
    <message>
      <source>Leaving the queue to other workers for %1.</source>
      <translation>Se deja la cola a otros trabajadores durante %1.</translation>
    </message>
    <message numerus="yes">
      <source>Left out of “%1”: %Ln character(s), from “%2” to “…%3”.</source>
      <translation>
        <numerusform>Omitido de «%1»: %Ln carácter, desde «%2» hasta «…%3».</numerusform>
        <numerusform>Omitido de «%1»: %Ln caracteres, desde «%2» hasta «…%3».</numerusform>
      </translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Longitud</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>Línea</translation>
    </message>
    <message>
      <source>Line %1 is neither a comment nor a part of a message; mend it there.</source>
      <translation>La línea %1 no es un comentario ni parte de un mensaje; corríjala.</translation>
    </message>
    <message>
      <source>Linear</source>
      <translation>Lineal</translation>
    </message>
    <message>
      <source>List</source>
      <translation>Lista</translation>
    </message>
    <message>
      <source>Listening at %1</source>
      <translation>Escuchando en %1</translation>
    </message>
    <message>
      <source>Lists the questions that were missed, and why.</source>
      <translation>Enumera las preguntas falladas y el motivo.</translation>
    </message>
    <message>
      <source>Lists the stored sessions.</source>
      <translation>Enumera las sesiones guardadas.</translation>
    </message>
    <message>
      <source>Loading “%1”…</source>
      <translation>Cargando «%1»…</translation>
    </message>
    <message>
      <source>Log level</source>
      <translation>Nivel de log</translation>
    </message>
    <message>
      <source>Long answers</source>
      <translation>Respuestas largas</translation>
    </message>
    <message>
      <source>Longest</source>
      <translation>Máximo</translation>
    </message>
    <message>
      <source>Longest answer</source>
      <translation>Respuesta máxima</translation>
    </message>
    <message>
      <source>Longest paragraph</source>
      <translation>Párrafo máximo</translation>
    </message>
    <message>
      <source>Longest pause</source>
      <translation>Pausa máxima</translation>
    </message>
    <message>
      <source>Longest silence</source>
      <translation>Silencio máximo</translation>
    </message>
    <message>
      <source>Longest text</source>
      <translation>Texto más largo</translation>
    </message>
    <message>
      <source>Longest wait</source>
      <translation>Espera máxima</translation>
    </message>
    <message>
      <source>Look back</source>
      <translation>Alcance</translation>
    </message>
    <message>
      <source>Look for boundaries</source>
      <translation>Buscar separaciones</translation>
    </message>
    <message>
      <source>Looks for signs of a cut-off answer that the provider did not report.</source>
      <translation>Busca indicios de una respuesta truncada que el proveedor no haya notificado.</translation>
    </message>
    <message>
      <source>Low</source>
      <translation>Bajo</translation>
    </message>
    <message>
      <source>Lower is more predictable. Many reasoning models refuse any value.</source>
      <translation>Cuanto más baja, más predecible. Muchos modelos de razonamiento no admiten ningún valor.</translation>
    </message>
    <message>
      <source>MEMORY</source>
      <translation>MEMORIA</translation>
    </message>
    <message>
      <source>MODEL</source>
      <translation>MODELO</translation>
    </message>
    <message>
      <source>Mail</source>
      <translation>Correo</translation>
    </message>
    <message>
      <source>Makes a TMX memory of a translation and its source, with no model.</source>
      <translation>Crea una memoria TMX a partir de una traducción y su original, sin modelo.</translation>
    </message>
    <message>
      <source>Markdown</source>
      <translation>Markdown</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>Máximo</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>Significado</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Mediana</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Medio</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Memoria</translation>
    </message>
    <message>
      <source>Merge %1</source>
      <translation>Fusión %1</translation>
    </message>
    <message>
      <source>Minimal</source>
      <translation>Mínimo</translation>
    </message>
    <message>
      <source>Missed:</source>
      <translation>No recuperado:</translation>
    </message>
    <message>
      <source>Mode</source>
      <translation>Modo</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Monitoring</source>
      <translation>Supervisión</translation>
    </message>
    <message>
      <source>More languages for a translation, with semicolons between them. Each is a session of its own.</source>
      <translation>Más idiomas para una traducción, separados por punto y coma. Cada uno es una sesión propia.</translation>
    </message>
    <message>
      <source>N</source>
      <translation>N</translation>
    </message>
    <message>
      <source>NAME</source>
      <translation>NOMBRE</translation>
    </message>
    <message>
      <source>Name of the output limit</source>
      <translation>Campo del límite de salida</translation>
    </message>
    <message>
      <source>New words cannot be put back into “%1”; export in another format.</source>
      <translation>No se puede reinsertar el texto nuevo en «%1»; exporte en otro formato.</translation>
    </message>
    <message>
      <source>No broker answers at %1; start one with “nats-server -js”, or check execution.queue.</source>
      <translation>Ningún bróker responde en %1; inicie uno con «nats-server -js» o revise execution.queue.</translation>
    </message>
    <message>
      <source>No broker is chosen; set execution.queue to one, such as nats://HOST:4222.</source>
      <translation>No se ha elegido ningún bróker; defina execution.queue, por ejemplo como nats://HOST:4222.</translation>
    </message>
    <message>
      <source>No chunk bears on the question.</source>
      <translation>Ningún fragmento guarda relación con la pregunta.</translation>
    </message>
    <message>
      <source>No chunk with what was missed shares a word with the question.</source>
      <translation>Ningún fragmento con lo que falta comparte una palabra con la pregunta.</translation>
    </message>
    <message>
      <source>No connection could be made to a broker at %1 (%2); check execution.queue and execution.broker.</source>
      <translation>No se pudo conectar con un bróker en %1 (%2); revise execution.queue y execution.broker.</translation>
    </message>
    <message>
      <source>No embedding model is chosen for %1; set embedding.name.</source>
      <translation>No hay modelo de vectores elegido para %1; defina embedding.name.</translation>
    </message>
    <message>
      <source>No installed font has some of the characters, such as %1, so the PDF shows boxes for them; install a font for their script, or save the result as DOCX.</source>
      <translation>Ninguna fuente instalada tiene algunos de los caracteres, como %1, por lo que el PDF muestra recuadros en su lugar; instale una fuente para ese sistema de escritura, o guarde el resultado como DOCX.</translation>
    </message>
    <message>
      <source>No model is chosen for %1; set model.name to one that it offers.</source>
      <translation>No se ha elegido un modelo para %1; indique en model.name uno de los que ofrece.</translation>
    </message>
    <message>
      <source>No outline could be read in “%1”.</source>
      <translation>No se pudo leer ningún índice en «%1».</translation>
    </message>
    <message>
      <source>No paragraph could be paired with certainty; check that the one file is a translation of the other.</source>
      <translation>No se pudo emparejar con certeza ningún párrafo; compruebe que un archivo sea traducción del otro.</translation>
    </message>
    <message>
      <source>No question is for these documents; check its corpus_id and its quote.</source>
      <translation>Ninguna pregunta es para estos documentos; revise su corpus_id y su cita.</translation>
    </message>
    <message>
      <source>No quote in the source bears out the value of: %1.</source>
      <translation>Ninguna cita del original respalda el valor de: %1.</translation>
    </message>
    <message>
      <source>No reply is stored for that attempt; pick another.</source>
      <translation>No hay ninguna respuesta guardada de ese intento; elija otro.</translation>
    </message>
    <message>
      <source>No section has been written.</source>
      <translation>No se ha escrito ninguna sección.</translation>
    </message>
    <message>
      <source>No section has the title “%1”; write it as in the heading.</source>
      <translation>Ninguna sección se titula «%1»; escríbalo como figura en el título.</translation>
    </message>
    <message>
      <source>No secure connection to %1 could be made (%2); check model.base_url and the server’s certificate.</source>
      <translation>No se pudo establecer una conexión segura con %1 (%2); compruebe model.base_url y el certificado del servidor.</translation>
    </message>
    <message>
      <source>No text was found in the picture; if it shows some, name its language in document.ocr_languages.</source>
      <translation>No se encontró texto en la imagen; si lo tiene, indique su idioma en document.ocr_languages.</translation>
    </message>
    <message>
      <source>No worker at %1 serves “%2”, only %3; start one, or change the model’s name and parameters here.</source>
      <translation>Ningún trabajador de %1 atiende «%2», solo %3; inicie uno, o cambie aquí el nombre y los parámetros del modelo.</translation>
    </message>
    <message>
      <source>No worker at %1 serves “%2”; start one with “chunkwright-cli worker”.</source>
      <translation>Ningún trabajador de %1 atiende «%2»; inicie uno con «chunkwright-cli worker».</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Ninguno</translation>
    </message>
    <message>
      <source>None</source>
      <comment>no context</comment>
      <translation>Ninguno</translation>
    </message>
    <message>
      <source>Not all vectors were made; those so far are kept for the next try. %1</source>
      <translation>No se crearon todos los vectores; los obtenidos se guardan para el próximo intento. %1</translation>
    </message>
    <message>
      <source>Not begun: %1.</source>
      <translation>Sin empezar: %1.</translation>
    </message>
    <message>
      <source>Not begun: %1. The same command goes on, and reuses the answers so far.</source>
      <translation>Sin empezar: %1. La misma orden continúa y reutiliza las respuestas obtenidas.</translation>
    </message>
    <message>
      <source>Not in any of the documents.</source>
      <translation>No está en ninguno de los documentos.</translation>
    </message>
    <message>
      <source>Not in the document.</source>
      <translation>No consta en el documento.</translation>
    </message>
    <message>
      <source>Not in the parts that could be read.</source>
      <translation>No está en las partes que se pudieron leer.</translation>
    </message>
    <message>
      <source>Not started</source>
      <translation>Sin iniciar</translation>
    </message>
    <message>
      <source>Nothing in the source bears out “%1”.</source>
      <translation>Nada en el original respalda «%1».</translation>
    </message>
    <message>
      <source>Nothing on this in: %1.</source>
      <translation>Nada al respecto en: %1.</translation>
    </message>
    <message>
      <source>Nothing was written, but the results are stored. To get them: chunkwright-cli export %1 -o PATH</source>
      <translation>No se escribió nada, pero los resultados están guardados. Para obtenerlos: chunkwright-cli export %1 -o RUTA</translation>
    </message>
    <message>
      <source>Nothing.</source>
      <translation>Nada.</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Número</translation>
    </message>
    <message>
      <source>OUTPUT/M</source>
      <translation>SALIDA/M</translation>
    </message>
    <message>
      <source>Of that, the second reading</source>
      <translation>De ello, la segunda lectura</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Desactivado</translation>
    </message>
    <message>
      <source>Offline summariser</source>
      <translation>Resumidor sin conexión</translation>
    </message>
    <message>
      <source>Ollama</source>
      <translation>Ollama</translation>
    </message>
    <message>
      <source>On the worker “%1”: %2</source>
      <translation>En el trabajador «%1»: %2</translation>
    </message>
    <message>
      <source>On this computer</source>
      <translation>En este equipo</translation>
    </message>
    <message>
      <source>Once more:</source>
      <translation>Repítala:</translation>
    </message>
    <message>
      <source>One answer</source>
      <translation>Una sola respuesta</translation>
    </message>
    <message>
      <source>One for all documents</source>
      <translation>Uno para todos los documentos</translation>
    </message>
    <message>
      <source>One for each document</source>
      <translation>Una por documento</translation>
    </message>
    <message>
      <source>One for each record</source>
      <translation>Una por registro</translation>
    </message>
    <message>
      <source>One summary</source>
      <translation>Un solo resumen</translation>
    </message>
    <message>
      <source>Only OpenAI, Anthropic and Gemini take batches; turn off execution.batch to pay %1 the full price.</source>
      <translation>Solo OpenAI, Anthropic y Gemini aceptan lotes; desactive execution.batch para pagar a %1 el precio completo.</translation>
    </message>
    <message>
      <source>Only a translation can be written as a memory; choose another ending than .tmx.</source>
      <translation>Solo una traducción puede escribirse como memoria; elija una extensión distinta de .tmx.</translation>
    </message>
    <message>
      <source>OpenAI or compatible</source>
      <translation>OpenAI o compatible</translation>
    </message>
    <message>
      <source>OpenAI, Anthropic and Gemini charge half, and answer within a day. You can quit meanwhile.</source>
      <translation>OpenAI, Anthropic y Gemini cobran la mitad y responden en un día. Mientras tanto puede salir.</translation>
    </message>
    <message>
      <source>OpenAI’s API</source>
      <translation>API de OpenAI</translation>
    </message>
    <message>
      <source>OpenDocument text</source>
      <translation>Texto OpenDocument</translation>
    </message>
    <message>
      <source>Other languages</source>
      <translation>Otros idiomas</translation>
    </message>
    <message>
      <source>Other machines can reach “%1”, so clients need a token; set one in CHUNKWRIGHT_SERVE_TOKEN.</source>
      <translation>Otros equipos pueden acceder a «%1», por lo que los clientes necesitan un token; defina uno en CHUNKWRIGHT_SERVE_TOKEN.</translation>
    </message>
    <message>
      <source>Outage after</source>
      <translation>Caída tras</translation>
    </message>
    <message numerus="yes">
      <source>Outline generation failed after %Ln attempt(s); make the request more specific, or raise long_answer.outline_retries or long_answer.outline_tokens.</source>
      <translation>
        <numerusform>No se pudo generar el índice tras %Ln intento; concrete más la solicitud, o aumente long_answer.outline_retries o long_answer.outline_tokens.</numerusform>
        <numerusform>No se pudo generar el índice tras %Ln intentos; concrete más la solicitud, o aumente long_answer.outline_retries o long_answer.outline_tokens.</numerusform>
      </translation>
    </message>
    <message>
      <source>Outline length</source>
      <translation>Longitud del índice</translation>
    </message>
    <message>
      <source>Outline retries</source>
      <translation>Reintentos del índice</translation>
    </message>
    <message>
      <source>Output price</source>
      <translation>Precio de salida</translation>
    </message>
    <message>
      <source>Overlap</source>
      <translation>Solapamiento</translation>
    </message>
    <message>
      <source>Overlap in</source>
      <translation>Solapamiento en</translation>
    </message>
    <message>
      <source>Overlap in a paragraph</source>
      <translation>Solapamiento en párrafo</translation>
    </message>
    <message>
      <source>Own certificate</source>
      <translation>Certificado propio</translation>
    </message>
    <message>
      <source>PATH</source>
      <translation>RUTA</translation>
    </message>
    <message>
      <source>PDF</source>
      <translation>PDF</translation>
    </message>
    <message>
      <source>Page %1 of “%2” could not be read.</source>
      <translation>No se pudo leer la página %1 de «%2».</translation>
    </message>
    <message>
      <source>Page %1 of “%2” has no text that could be read, and is left out.</source>
      <translation>La página %1 de «%2» no tiene texto legible y se omite.</translation>
    </message>
    <message>
      <source>Page %1 of “%2” was read by character recognition, which makes mistakes.</source>
      <translation>La página %1 de «%2» se leyó con reconocimiento de caracteres, que comete errores.</translation>
    </message>
    <message>
      <source>Page %1: %2</source>
      <translation>Página %1: %2</translation>
    </message>
    <message>
      <source>Pages %1 of “%2” could not be read.</source>
      <translation>No se pudieron leer las páginas %1 de «%2».</translation>
    </message>
    <message>
      <source>Pages %1 of “%2” have no text that could be read, and are left out.</source>
      <translation>Las páginas %1 de «%2» no tienen texto legible y se omiten.</translation>
    </message>
    <message>
      <source>Pages %1 of “%2” were read by character recognition, which makes mistakes.</source>
      <translation>Las páginas %1 de «%2» se leyeron con reconocimiento de caracteres, que comete errores.</translation>
    </message>
    <message>
      <source>Paragraph</source>
      <translation>Párrafo</translation>
    </message>
    <message>
      <source>Parallel</source>
      <translation>Paralelo</translation>
    </message>
    <message>
      <source>Parts that are nested deeper than the limit of %1 were not read.</source>
      <translation>No se leyeron las partes anidadas más allá del límite de %1.</translation>
    </message>
    <message>
      <source>Passages</source>
      <translation>Pasajes</translation>
    </message>
    <message numerus="yes">
      <source>Passed over %Ln file(s) of a kind that cannot be read: %1</source>
      <translation>
        <numerusform>Se omitió %Ln archivo de un tipo que no se puede leer: %1</numerusform>
        <numerusform>Se omitieron %Ln archivos de un tipo que no se puede leer: %1</numerusform>
      </translation>
    </message>
    <message>
      <source>Passphrase of the store:</source>
      <translation>Frase de acceso del almacén:</translation>
    </message>
    <message>
      <source>Password of “%1”:</source>
      <translation>Contraseña de «%1»:</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>En pausa</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Imagen</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Lugar</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>Texto sin formato</translation>
    </message>
    <message>
      <source>Plan an outline</source>
      <translation>Planificar un índice</translation>
    </message>
    <message>
      <source>Plans a long answer, and writes it section by section.</source>
      <translation>Planifica una respuesta larga y la escribe sección por sección.</translation>
    </message>
    <message>
      <source>Plans an outline only for a request whose wording asks for a long answer.</source>
      <translation>Planifica un índice solo si la redacción de la solicitud pide una respuesta larga.</translation>
    </message>
    <message>
      <source>Port %1 at %2 cannot be opened; choose a free port, and an address of this machine.</source>
      <translation>No se puede abrir el puerto %1 en %2; elija un puerto libre y una dirección de este equipo.</translation>
    </message>
    <message>
      <source>PowerPoint presentation</source>
      <translation>Presentación de PowerPoint</translation>
    </message>
    <message>
      <source>Precision %</source>
      <translation>Precisión %</translation>
    </message>
    <message>
      <source>Preset</source>
      <translation>Preajuste</translation>
    </message>
    <message>
      <source>Prints JSON.</source>
      <translation>Muestra JSON.</translation>
    </message>
    <message>
      <source>Prints a brief for a rewrite, which the model proposes from a sample.</source>
      <translation>Muestra pautas para una reescritura, que el modelo propone a partir de una muestra.</translation>
    </message>
    <message>
      <source>Prints every setting, with its default and its meaning.</source>
      <translation>Muestra cada ajuste, con su valor predeterminado y su significado.</translation>
    </message>
    <message>
      <source>Prints figures instead of the chunks.</source>
      <translation>Muestra cifras en lugar de los fragmentos.</translation>
    </message>
    <message>
      <source>Prints the chunks as JSON Lines.</source>
      <translation>Muestra los fragmentos como JSON Lines.</translation>
    </message>
    <message>
      <source>Prints the number of tokens.</source>
      <translation>Muestra el número de tokens.</translation>
    </message>
    <message>
      <source>Prints the text that would be chunked.</source>
      <translation>Muestra el texto que se fragmentaría.</translation>
    </message>
    <message>
      <source>Prints the tokens, cost and time that a run would take.</source>
      <translation>Muestra los tokens, el costo y el tiempo que requeriría una ejecución.</translation>
    </message>
    <message>
      <source>Prints this help.</source>
      <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
      <source>Prompt template</source>
      <translation>Plantilla de prompt</translation>
    </message>
    <message>
      <source>Proofread</source>
      <translation>Corregir</translation>
    </message>
    <message>
      <source>Propose a glossary</source>
      <translation>Proponer un glosario</translation>
    </message>
    <message>
      <source>Provider</source>
      <translation>Proveedor</translation>
    </message>
    <message>
      <source>Puts a document of any size through a language model.</source>
      <translation>Procesa un documento de cualquier tamaño con un modelo de lenguaje.</translation>
    </message>
    <message>
      <source>Puts costs into reports, logs and webhooks. The ledger and the budget work either way.</source>
      <translation>Incluye los costos en informes, logs y webhooks. El libro de gastos y el presupuesto funcionan en cualquier caso.</translation>
    </message>
    <message>
      <source>Puts documents through a model. With no preset or instruction, summarises.</source>
      <translation>Procesa documentos con un modelo. Sin preajuste ni instrucción, los resume.</translation>
    </message>
    <message>
      <source>Puts timings into reports, logs and webhooks.</source>
      <translation>Incluye los tiempos en informes, logs y webhooks.</translation>
    </message>
    <message>
      <source>Puts token usage into reports, logs and webhooks.</source>
      <translation>Incluye el uso de tokens en informes, logs y webhooks.</translation>
    </message>
    <message>
      <source>Qt translation</source>
      <translation>Traducción de Qt</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>Calidad</translation>
    </message>
    <message>
      <source>Questions for %1</source>
      <translation>Preguntas para %1</translation>
    </message>
    <message>
      <source>Queue</source>
      <translation>Cola</translation>
    </message>
    <message>
      <source>Quick, with no model</source>
      <translation>Rápido, sin modelo</translation>
    </message>
    <message>
      <source>Quotation marks round the answer were taken off.</source>
      <translation>Se quitaron las comillas que rodeaban la respuesta.</translation>
    </message>
    <message>
      <source>Quote</source>
      <translation>Cita</translation>
    </message>
    <message>
      <source>Quotes</source>
      <translation>Citas</translation>
    </message>
    <message>
      <source>Read</source>
      <translation>Leer</translation>
    </message>
    <message>
      <source>Read everything</source>
      <translation>Leer todo</translation>
    </message>
    <message>
      <source>Read scanned pages</source>
      <translation>Leer páginas escaneadas</translation>
    </message>
    <message>
      <source>Reading was cancelled.</source>
      <translation>Se canceló la lectura.</translation>
    </message>
    <message>
      <source>Reading “%1” was cancelled.</source>
      <translation>Se canceló la lectura de «%1».</translation>
    </message>
    <message>
      <source>Reads pictures, and the pages of a PDF that have no text, with Tesseract, where it is installed.</source>
      <translation>Lee con Tesseract, si está instalado, las imágenes y las páginas de un PDF que no tienen texto.</translation>
    </message>
    <message>
      <source>Reads questions with the quotes that answer them from CSV.</source>
      <translation>Lee de un CSV preguntas con las citas que las responden.</translation>
    </message>
    <message>
      <source>Reads settings from a JSON file.</source>
      <translation>Lee los ajustes de un archivo JSON.</translation>
    </message>
    <message>
      <source>Reads terms for a rewrite from CSV or TBX.</source>
      <translation>Lee los términos para una reescritura de un CSV o TBX.</translation>
    </message>
    <message>
      <source>Reads what holds for the whole of a rewrite from a text file.</source>
      <translation>Lee de un archivo de texto lo que vale para toda la reescritura.</translation>
    </message>
    <message>
      <source>Reads what to extract from a JSON Schema of one record.</source>
      <translation>Lee qué extraer del JSON Schema de un registro.</translation>
    </message>
    <message>
      <source>Reasoning effort</source>
      <translation>Nivel de razonamiento</translation>
    </message>
    <message>
      <source>Recall %</source>
      <translation>Cobertura %</translation>
    </message>
    <message>
      <source>Reflowed on new pages</source>
      <translation>Recompuesto en páginas nuevas</translation>
    </message>
    <message>
      <source>Remove headers and navigation</source>
      <translation>Quitar encabezados y navegación</translation>
    </message>
    <message>
      <source>Replaces the whole prompt of each chunk, but not of merges. {{instruction}}, {{context}} and {{text}} are filled in.</source>
      <translation>Reemplaza todo el prompt de cada fragmento, pero no el de las fusiones. Se rellenan {{instruction}}, {{context}} y {{text}}.</translation>
    </message>
    <message>
      <source>Report costs</source>
      <translation>Incluir costos</translation>
    </message>
    <message>
      <source>Report latency</source>
      <translation>Incluir latencia</translation>
    </message>
    <message>
      <source>Report tokens</source>
      <translation>Incluir tokens</translation>
    </message>
    <message>
      <source>Requests</source>
      <translation>Solicitudes</translation>
    </message>
    <message>
      <source>Requests a minute</source>
      <translation>Solicitudes/min</translation>
    </message>
    <message>
      <source>Requests at once</source>
      <translation>Solicitudes a la vez</translation>
    </message>
    <message>
      <source>Requests from web pages are refused.</source>
      <translation>Se rechazan las solicitudes de páginas web.</translation>
    </message>
    <message>
      <source>Requests with estimated tokens</source>
      <translation>Solicitudes con tokens estimados</translation>
    </message>
    <message>
      <source>Requests with no price</source>
      <translation>Solicitudes sin precio</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Resumed</source>
      <translation>Reanudada</translation>
    </message>
    <message>
      <source>Retrieval</source>
      <translation>Recuperación</translation>
    </message>
    <message>
      <source>Retrieve</source>
      <translation>Recuperar</translation>
    </message>
    <message>
      <source>Retrieved:</source>
      <translation>Recuperado:</translation>
    </message>
    <message>
      <source>Reuse answers</source>
      <translation>Reutilizar respuestas</translation>
    </message>
    <message>
      <source>Reused from earlier runs</source>
      <translation>Reutilizados de otras ejecuciones</translation>
    </message>
    <message>
      <source>Rewrite the text</source>
      <translation>Reescribir el texto</translation>
    </message>
    <message>
      <source>Rolling summary</source>
      <translation>Resumen continuo</translation>
    </message>
    <message>
      <source>Room for reasoning</source>
      <translation>Margen para razonar</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Fila</translation>
    </message>
    <message>
      <source>Row %1 of “%2” lacks a question, or a quote that can be read; complete or delete it.</source>
      <translation>A la fila %1 de «%2» le falta una pregunta o una cita legible; complétela o elimínela.</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Filas</translation>
    </message>
    <message>
      <source>Running</source>
      <translation>En curso</translation>
    </message>
    <message>
      <source>Runs a file before those with a lower number. The default is 0.</source>
      <translation>Ejecuta un archivo antes que los de número menor. El valor predeterminado es 0.</translation>
    </message>
    <message>
      <source>SIZE</source>
      <translation>TAMAÑO</translation>
    </message>
    <message>
      <source>SRT subtitles</source>
      <translation>Subtítulos SRT</translation>
    </message>
    <message>
      <source>STATUS</source>
      <translation>ESTADO</translation>
    </message>
    <message>
      <source>Scores chunk settings by how well a search finds known answers.</source>
      <translation>Puntúa los ajustes según lo bien que una búsqueda halla respuestas conocidas.</translation>
    </message>
    <message>
      <source>Scoring needs questions; name a CSV file with --questions, or have the model write one with “questions”.</source>
      <translation>Para puntuar hacen falta preguntas; indique un CSV con --questions o haga que el modelo escriba uno con «questions».</translation>
    </message>
    <message>
      <source>Scoring was cancelled.</source>
      <translation>Se canceló la puntuación.</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <source>Search by</source>
      <translation>Buscar por</translation>
    </message>
    <message>
      <source>Search distance</source>
      <translation>Rango de búsqueda</translation>
    </message>
    <message>
      <source>Second reading</source>
      <translation>Segunda lectura</translation>
    </message>
    <message>
      <source>Second reading of chunk %1</source>
      <translation>Segunda lectura del fragmento %1</translation>
    </message>
    <message>
      <source>Section %1</source>
      <translation>Sección %1</translation>
    </message>
    <message>
      <source>Section length</source>
      <translation>Longitud de sección</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>Secciones</translation>
    </message>
    <message>
      <source>See “chunkwright-cli %1 --help”.</source>
      <translation>Consulte «chunkwright-cli %1 --help».</translation>
    </message>
    <message>
      <source>Semantic</source>
      <translation>Semántica</translation>
    </message>
    <message>
      <source>Send overlap as</source>
      <translation>Solapamiento como</translation>
    </message>
    <message>
      <source>Sends the end of the answer before, so the chunks of a document run one after another.</source>
      <translation>Envía el final de la respuesta anterior, por lo que los fragmentos de un documento se ejecutan uno tras otro.</translation>
    </message>
    <message>
      <source>Sends the requests as a batch, at half the price.</source>
      <translation>Envía las solicitudes como un lote, a mitad de precio.</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>Oración</translation>
    </message>
    <message>
      <source>Sequential</source>
      <translation>Secuencial</translation>
    </message>
    <message>
      <source>Server</source>
      <translation>Servidor</translation>
    </message>
    <message>
      <source>Session %1 is in use by another window or command; close it there first.</source>
      <translation>Otra ventana u otro comando está usando la sesión %1; ciérrela allí primero.</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Ajustes</translation>
    </message>
    <message>
      <source>Settings must be a JSON object; put them between { and }.</source>
      <translation>Los ajustes deben ser un objeto JSON; póngalos entre { y }.</translation>
    </message>
    <message>
      <source>Several languages need a folder for their results; name one that can be written with -o.</source>
      <translation>Varios idiomas necesitan una carpeta para sus resultados; indique con -o una en la que se pueda escribir.</translation>
    </message>
    <message>
      <source>Several sessions start with “%1”; give more of the id.</source>
      <translation>Varias sesiones empiezan por «%1»; indique más caracteres del ID.</translation>
    </message>
    <message>
      <source>Shortest answer</source>
      <translation>Respuesta mínima</translation>
    </message>
    <message>
      <source>Show the last answer</source>
      <translation>Mostrar la última respuesta</translation>
    </message>
    <message>
      <source>Simplified Chinese (GB18030)</source>
      <translation>Chino simplificado (GB18030)</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <source>Size in</source>
      <translation>Tamaño en</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>Omitido</translation>
    </message>
    <message>
      <source>Slow down when limited</source>
      <translation>Frenar ante un límite</translation>
    </message>
    <message>
      <source>Smallest last chunk</source>
      <translation>Fragmento final mín.</translation>
    </message>
    <message numerus="yes">
      <source>Some formatting did not come back in %Ln block(s), starting with “%1”.</source>
      <translation>
        <numerusform>Se perdió parte del formato en %Ln bloque, que empieza por «%1».</numerusform>
        <numerusform>Se perdió parte del formato en %Ln bloques, empezando por «%1».</numerusform>
      </translation>
    </message>
    <message>
      <source>Some of OpenAI’s models are offered only through Responses.</source>
      <translation>Algunos modelos de OpenAI solo se ofrecen mediante Responses.</translation>
    </message>
    <message>
      <source>Some of its targets are in “%1” already; translate into that language, or export the job again for the other.</source>
      <translation>Algunos de sus destinos ya están en «%1»; traduzca a ese idioma o exporte de nuevo el trabajo para el otro.</translation>
    </message>
    <message>
      <source>Some of its text is embedded in another format, so a rewrite cannot go back into it; save it again in Word first.</source>
      <translation>Parte de su texto está incrustado en otro formato, así que una reescritura no puede volver al archivo; guárdelo antes de nuevo en Word.</translation>
    </message>
    <message>
      <source>Some steps are still to be run; resume to finish them.</source>
      <translation>Quedan pasos por ejecutar; reanude para terminarlos.</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Original</translation>
    </message>
    <message>
      <source>Source code</source>
      <translation>Código fuente</translation>
    </message>
    <message>
      <source>Spend at most</source>
      <translation>Gasto máximo</translation>
    </message>
    <message>
      <source>Spent</source>
      <translation>Gastado</translation>
    </message>
    <message>
      <source>Spot cut-off answers</source>
      <translation>Detectar respuestas truncadas</translation>
    </message>
    <message>
      <source>Standard output could not be written (%1); send it somewhere else.</source>
      <translation>No se pudo escribir en la salida estándar (%1); rediríjala a otro destino.</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Iniciada</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Estado</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Estado</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>Detenida</translation>
    </message>
    <message>
      <source>Stopping</source>
      <translation>Deteniéndose</translation>
    </message>
    <message>
      <source>Storage</source>
      <translation>Almacenamiento</translation>
    </message>
    <message>
      <source>Storage error</source>
      <translation>Error del almacén</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Estrategia</translation>
    </message>
    <message>
      <source>Structured output</source>
      <translation>Salida estructurada</translation>
    </message>
    <message>
      <source>SubStation subtitles</source>
      <translation>Subtítulos SubStation</translation>
    </message>
    <message>
      <source>Subject</source>
      <translation>Tema</translation>
    </message>
    <message>
      <source>Summaries and rough drafts, on an older computer</source>
      <translation>Resúmenes y borradores, en un equipo antiguo</translation>
    </message>
    <message>
      <source>Summaries by</source>
      <translation>Resumir con</translation>
    </message>
    <message>
      <source>Summarise</source>
      <translation>Resumir</translation>
    </message>
    <message>
      <source>Summary of chunk %1</source>
      <translation>Resumen del fragmento %1</translation>
    </message>
    <message>
      <source>TASK</source>
      <translation>TAREA</translation>
    </message>
    <message>
      <source>TEXT</source>
      <translation>TEXTO</translation>
    </message>
    <message>
      <source>TITLE</source>
      <translation>TÍTULO</translation>
    </message>
    <message>
      <source>TLS with the broker at %1 failed (%2); check its name, execution.broker.ca_file and execution.broker.certificate_file.</source>
      <translation>Falló TLS con el bróker de %1 (%2); revise su nombre, execution.broker.ca_file y execution.broker.certificate_file.</translation>
    </message>
    <message>
      <source>TMX files, one to a line. Exact matches are taken from them, and near ones are shown to the model.</source>
      <translation>Archivos TMX, uno por línea. Las coincidencias exactas se toman de ellos y las parciales se muestran al modelo.</translation>
    </message>
    <message>
      <source>Takes a stored answer for the same text, task and model instead of paying again.</source>
      <translation>Usa una respuesta guardada para el mismo texto, tarea y modelo en lugar de volver a pagar.</translation>
    </message>
    <message>
      <source>Takes approved translations from TMX. It can be given several times.</source>
      <translation>Toma traducciones aprobadas de un TMX. Puede indicarse varias veces.</translation>
    </message>
    <message>
      <source>Takes back the changes in a table for a reviewer.</source>
      <translation>Incorpora los cambios de una tabla para un revisor.</translation>
    </message>
    <message>
      <source>Takes the most recent session.</source>
      <translation>Usa la sesión más reciente.</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Tarea</translation>
    </message>
    <message>
      <source>Tells of every answer and every retry.</source>
      <translation>Informa de cada respuesta y cada reintento.</translation>
    </message>
    <message>
      <source>Temperature</source>
      <translation>Temperatura</translation>
    </message>
    <message>
      <source>Terms for a rewrite, as CSV: the term, what to write for it, and a note such as a gender.</source>
      <translation>Términos para una reescritura, en CSV: el término, qué escribir en su lugar y una nota, como el género.</translation>
    </message>
    <message>
      <source>Tesseract could not read the picture: %1</source>
      <translation>Tesseract no pudo leer la imagen: %1</translation>
    </message>
    <message>
      <source>Tesseract failed (%1).</source>
      <translation>Tesseract falló (%1).</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Texto</translation>
    </message>
    <message>
      <source>Thai (windows-874)</source>
      <translation>Tailandés (windows-874)</translation>
    </message>
    <message>
      <source>That attempt answered a part that has since been cut differently; pick another.</source>
      <translation>Ese intento respondió a una parte que después se cortó de otro modo; elija otro.</translation>
    </message>
    <message>
      <source>That attempt lacks some of the blocks; pick another.</source>
      <translation>A ese intento le faltan algunos bloques; elija otro.</translation>
    </message>
    <message>
      <source>That is not LiteLLM’s table of prices; the catalogue stays as it is.</source>
      <translation>Esa no es la tabla de precios de LiteLLM; el catálogo queda como está.</translation>
    </message>
    <message>
      <source>That is not the passphrase of the store; give the right one.</source>
      <translation>Esa no es la frase de acceso del almacén; indique la correcta.</translation>
    </message>
    <message>
      <source>The API key for %1 holds a space, a line break or another character that no key has; copy it again into the window or into %2.</source>
      <translation>La clave de API de %1 contiene un espacio, un salto de línea u otro carácter impropio de una clave; vuelva a copiarla en la ventana o en %2.</translation>
    </message>
    <message>
      <source>The Host header does not name this server; call it by its address.</source>
      <translation>El encabezado Host no corresponde a este servidor; llámelo por su dirección.</translation>
    </message>
    <message>
      <source>The account at %1 has no credit or quota left (%2); add some or wait for it, then resume.</source>
      <translation>La cuenta de %1 se quedó sin saldo o sin cuota (%2); recárguela o espere a que se renueve, y luego reanude.</translation>
    </message>
    <message>
      <source>The address to listen on. Any but loopback needs CHUNKWRIGHT_SERVE_TOKEN.</source>
      <translation>La dirección de escucha. Si no es la de loopback, requiere CHUNKWRIGHT_SERVE_TOKEN.</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>La respuesta</translation>
    </message>
    <message>
      <source>The answer cites %1, from which it had no note.</source>
      <translation>La respuesta cita %1, de donde no tenía ninguna nota.</translation>
    </message>
    <message>
      <source>The answer does not fit the fields: %1.</source>
      <translation>La respuesta no se ajusta a los campos: %1.</translation>
    </message>
    <message>
      <source>The answer does not follow on from the one before as its source does.</source>
      <translation>La respuesta no enlaza con la anterior como lo hace su original.</translation>
    </message>
    <message>
      <source>The answer for “%1” gives %2 another sign.</source>
      <translation>La respuesta para «%1» cambia el signo de %2.</translation>
    </message>
    <message>
      <source>The answer for “%1” has another month for %2.</source>
      <translation>La respuesta para «%1» da otro mes en lugar de %2.</translation>
    </message>
    <message>
      <source>The answer for “%1” lacks numbers of its source: %2.</source>
      <translation>A la respuesta para «%1» le faltan números del original: %2.</translation>
    </message>
    <message>
      <source>The answer for “%1” seems to be in %2.</source>
      <translation>La respuesta para «%1» parece estar en otro idioma: %2.</translation>
    </message>
    <message>
      <source>The answer gives values of one record for another.</source>
      <translation>La respuesta da valores de un registro para otro.</translation>
    </message>
    <message>
      <source>The answer has %1% of the length that was asked for.</source>
      <translation>La respuesta tiene el %1% de la longitud pedida.</translation>
    </message>
    <message numerus="yes">
      <source>The answer has %Ln line(s), where its source has %1.</source>
      <translation>
        <numerusform>La respuesta tiene %Ln línea, y su original, %1.</numerusform>
        <numerusform>La respuesta tiene %Ln líneas, y su original, %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The answer has %Ln record(s), where the table has %1 for this text.</source>
      <translation>
        <numerusform>La respuesta tiene %Ln registro, pero la tabla tiene %1 para este texto.</numerusform>
        <numerusform>La respuesta tiene %Ln registros, pero la tabla tiene %1 para este texto.</numerusform>
      </translation>
    </message>
    <message>
      <source>The answer has lost or moved speakers or times: %1.</source>
      <translation>La respuesta perdió o desplazó hablantes o tiempos: %1.</translation>
    </message>
    <message>
      <source>The answer is %1% as long as its source.</source>
      <translation>La respuesta tiene el %1% de la longitud de su original.</translation>
    </message>
    <message>
      <source>The answer is empty.</source>
      <translation>La respuesta está vacía.</translation>
    </message>
    <message>
      <source>The answer is larger than the broker’s limit of %1 bytes a message; raise max_payload there, or lower chunking.size.</source>
      <translation>La respuesta supera el límite del bróker de %1 bytes por mensaje; aumente allí max_payload o reduzca chunking.size.</translation>
    </message>
    <message>
      <source>The answer is longer than quality.max_output_length, which is %1 characters.</source>
      <translation>La respuesta supera quality.max_output_length, que es de %1 caracteres.</translation>
    </message>
    <message numerus="yes">
      <source>The answer is missing for %Ln more chunk(s).</source>
      <translation>
        <numerusform>Falta la respuesta de %Ln fragmento más.</numerusform>
        <numerusform>Falta la respuesta de %Ln fragmentos más.</numerusform>
      </translation>
    </message>
    <message>
      <source>The answer is only %1% as long as its source.</source>
      <translation>La respuesta tiene solo el %1% de la longitud de su original.</translation>
    </message>
    <message>
      <source>The answer lacks the glossary’s %1.</source>
      <translation>En la respuesta faltan términos del glosario: %1.</translation>
    </message>
    <message>
      <source>The answer reads like an error message: “%1”</source>
      <translation>La respuesta parece un mensaje de error: «%1»</translation>
    </message>
    <message>
      <source>The answer repeats a part of the prompt.</source>
      <translation>La respuesta repite una parte del prompt.</translation>
    </message>
    <message>
      <source>The answer repeats itself where the source does not.</source>
      <translation>La respuesta se repite donde el original no lo hace.</translation>
    </message>
    <message>
      <source>The answer seems to have more than its source in “%1”.</source>
      <translation>La respuesta parece decir más que el original en «%1».</translation>
    </message>
    <message>
      <source>The answer stops in the middle of a sentence, before the end of its source.</source>
      <translation>La respuesta se detiene a mitad de una oración, antes del final de su original.</translation>
    </message>
    <message>
      <source>The answer was cut off at the output limit.</source>
      <translation>La respuesta se truncó en el límite de salida.</translation>
    </message>
    <message>
      <source>The answer was cut off at “%1”; check whether a space belongs there.</source>
      <translation>La respuesta se cortó en «%1»; compruebe si ahí va un espacio.</translation>
    </message>
    <message>
      <source>The answer “%1” is not valid JSON: %2.</source>
      <translation>La respuesta «%1» no es JSON válido: %2.</translation>
    </message>
    <message>
      <source>The answer “%1” is shorter than quality.min_output_length.</source>
      <translation>La respuesta «%1» es más corta que quality.min_output_length.</translation>
    </message>
    <message>
      <source>The answer “%1” is unlike its source, so the original was kept.</source>
      <translation>La respuesta «%1» no se parece al original, por lo que se conservó este.</translation>
    </message>
    <message>
      <source>The batch at %1 expired before this request’s turn; try again.</source>
      <translation>El lote en %1 caducó antes del turno de esta solicitud; inténtelo de nuevo.</translation>
    </message>
    <message>
      <source>The batch did not reach the provider; try again.</source>
      <translation>El lote no llegó al proveedor; inténtelo de nuevo.</translation>
    </message>
    <message>
      <source>The batch has ended, but not all of its answers can be read; resume later, or cancel it to keep those that can.</source>
      <translation>El lote ha terminado, pero no todas sus respuestas se pueden leer; reanude más tarde o cancélelo para conservar las legibles.</translation>
    </message>
    <message>
      <source>The batch was cancelled.</source>
      <translation>El lote se canceló.</translation>
    </message>
    <message>
      <source>The batch was not taken. %1</source>
      <translation>El lote no fue aceptado. %1</translation>
    </message>
    <message>
      <source>The block “%1” came back empty, so the original was kept.</source>
      <translation>El bloque «%1» volvió vacío, por lo que se conservó el original.</translation>
    </message>
    <message>
      <source>The block “%1” did not come back under its marker.</source>
      <translation>El bloque «%1» no volvió bajo su marcador.</translation>
    </message>
    <message>
      <source>The body did not arrive whole; send it again.</source>
      <translation>El cuerpo no llegó completo; vuelva a enviarlo.</translation>
    </message>
    <message>
      <source>The body has more than %1 bytes; shorten it, or raise server.max_body_bytes.</source>
      <translation>El cuerpo tiene más de %1 bytes; acórtelo o aumente server.max_body_bytes.</translation>
    </message>
    <message>
      <source>The body is a form; send JSON.</source>
      <translation>El cuerpo es un formulario; envíe JSON.</translation>
    </message>
    <message>
      <source>The body is not valid JSON: %1.</source>
      <translation>El cuerpo no es JSON válido: %1.</translation>
    </message>
    <message>
      <source>The book’s part “%1” is not text, and was not read.</source>
      <translation>La parte «%1» del libro no es texto y no se leyó.</translation>
    </message>
    <message>
      <source>The broker at %1 cannot keep the queue (%2); check its JetStream settings.</source>
      <translation>El bróker de %1 no puede mantener la cola (%2); revise su configuración de JetStream.</translation>
    </message>
    <message>
      <source>The broker at %1 forbids a subject (%2); permit this user “chunkwright.&gt;” and “$JS.&gt;”.</source>
      <translation>El bróker de %1 prohíbe un asunto (%2); permita a este usuario «chunkwright.&gt;» y «$JS.&gt;».</translation>
    </message>
    <message>
      <source>The broker at %1 has no JetStream; start it as “nats-server -js”.</source>
      <translation>El bróker de %1 no tiene JetStream; inícielo como «nats-server -js».</translation>
    </message>
    <message>
      <source>The broker at %1 offers no TLS; turn it on there.</source>
      <translation>El bróker de %1 no ofrece TLS; actívelo allí.</translation>
    </message>
    <message>
      <source>The broker at %1 refused the credentials; set CHUNKWRIGHT_QUEUE_USER and CHUNKWRIGHT_QUEUE_PASSWORD, CHUNKWRIGHT_QUEUE_TOKEN, or execution.broker.credentials_file.</source>
      <translation>El bróker de %1 rechazó las credenciales; defina CHUNKWRIGHT_QUEUE_USER y CHUNKWRIGHT_QUEUE_PASSWORD, CHUNKWRIGHT_QUEUE_TOKEN o execution.broker.credentials_file.</translation>
    </message>
    <message>
      <source>The broker has been away for %1: %2</source>
      <translation>El bróker lleva %1 ausente: %2</translation>
    </message>
    <message>
      <source>The broker is back.</source>
      <translation>El bróker ha vuelto.</translation>
    </message>
    <message>
      <source>The budget of %1 is reached, as up to %2 is spent and the next request could cost %3; raise budget.max_cost_usd and resume.</source>
      <translation>Se alcanzó el presupuesto de %1, ya que se han gastado hasta %2 y la próxima solicitud podría costar %3; aumente budget.max_cost_usd y reanude.</translation>
    </message>
    <message>
      <source>The cheapest that is not measurably worse than the best: %1</source>
      <translation>La más barata que no es apreciablemente peor que la mejor: %1</translation>
    </message>
    <message>
      <source>The chunk size is too small for the character U+%1, which takes %2 tokens; raise chunking.size.</source>
      <translation>El tamaño de fragmento es demasiado pequeño para el carácter U+%1, que ocupa %2 tokens; aumente chunking.size.</translation>
    </message>
    <message>
      <source>The chunk size leaves no room for any text; raise chunking.size.</source>
      <translation>El tamaño de fragmento no deja espacio para el texto; aumente chunking.size.</translation>
    </message>
    <message>
      <source>The chunk with what was missed came in place %1.</source>
      <translation>El fragmento con lo que falta quedó en el puesto %1.</translation>
    </message>
    <message>
      <source>The chunk would be over the limit; end it earlier, or raise the size.</source>
      <translation>El fragmento superaría el límite; termínelo antes o aumente el tamaño.</translation>
    </message>
    <message>
      <source>The comments of reviewers stay in their own words.</source>
      <translation>Los comentarios de los revisores conservan sus propias palabras.</translation>
    </message>
    <message>
      <source>The connection to the broker at %1 broke.</source>
      <translation>Se cortó la conexión con el bróker de %1.</translation>
    </message>
    <message>
      <source>The connection “%1” does not go with the provider “%2”; reset model.connection or model.provider.</source>
      <translation>La conexión «%1» no corresponde al proveedor «%2»; restablezca model.connection o model.provider.</translation>
    </message>
    <message>
      <source>The correction of “%1” adds or takes away a negation.</source>
      <translation>La corrección de «%1» añade o quita una negación.</translation>
    </message>
    <message>
      <source>The correction of “%1” changes what must or may be done.</source>
      <translation>La corrección de «%1» cambia lo que se debe o se puede hacer.</translation>
    </message>
    <message>
      <source>The correction of “%1” has lost the name “%2”.</source>
      <translation>La corrección de «%1» ha perdido el nombre «%2».</translation>
    </message>
    <message>
      <source>The data behind a chart keeps its old labels, which come back if that data is edited.</source>
      <translation>Los datos de un gráfico conservan sus etiquetas antiguas, que reaparecen si se editan esos datos.</translation>
    </message>
    <message>
      <source>The disk that holds the store “%1” is full; free some space, then resume.</source>
      <translation>El disco que contiene el almacén «%1» está lleno; libere espacio y luego reanude.</translation>
    </message>
    <message>
      <source>The document gives different values for %1.</source>
      <translation>El documento da valores distintos para %1.</translation>
    </message>
    <message>
      <source>The document has tracked changes. Its translation has them all accepted.</source>
      <translation>El documento tiene cambios controlados. En su traducción están todos aceptados.</translation>
    </message>
    <message>
      <source>The documents have no words to ask about.</source>
      <translation>Los documentos no tienen palabras sobre las que preguntar.</translation>
    </message>
    <message>
      <source>The download does not have the hub’s checksum, and was deleted; try again.</source>
      <translation>La descarga no tiene la suma de verificación del servidor y se eliminó; inténtelo de nuevo.</translation>
    </message>
    <message>
      <source>The download is paused.</source>
      <translation>La descarga está en pausa.</translation>
    </message>
    <message>
      <source>The earlier answer was kept: %1</source>
      <translation>Se conservó la respuesta anterior: %1</translation>
    </message>
    <message>
      <source>The embedding model. If empty, the catalogue’s default for a hosted service.</source>
      <translation>El modelo de vectores. Si está vacío, el predeterminado del catálogo para un servicio alojado.</translation>
    </message>
    <message numerus="yes">
      <source>The exported report lists %Ln more.</source>
      <translation>
        <numerusform>El informe exportado incluye %Ln más.</numerusform>
        <numerusform>El informe exportado incluye %Ln más.</numerusform>
      </translation>
    </message>
    <message>
      <source>The field in which a server that is compatible with OpenAI takes the output limit.</source>
      <translation>El campo en el que un servidor compatible con OpenAI recibe el límite de salida.</translation>
    </message>
    <message>
      <source>The file could not be packed; export it in another format.</source>
      <translation>No se pudo comprimir el archivo; expórtelo en otro formato.</translation>
    </message>
    <message>
      <source>The file is cut off in the times of its last cue.</source>
      <translation>El archivo está truncado en los tiempos de su último subtítulo.</translation>
    </message>
    <message>
      <source>The folder “%1” could not be made; choose another place.</source>
      <translation>No se pudo crear la carpeta «%1»; elija otra ubicación.</translation>
    </message>
    <message>
      <source>The folder “%1” could not be made; set storage.base_path to a writable place.</source>
      <translation>No se pudo crear la carpeta «%1»; indique en storage.base_path una ubicación que permita la escritura.</translation>
    </message>
    <message>
      <source>The folder “%1” is not empty; choose a new or empty one.</source>
      <translation>La carpeta «%1» no está vacía; elija una nueva o vacía.</translation>
    </message>
    <message>
      <source>The format of results that go to a folder. The usual one is that of the source for a rewrite, and otherwise Markdown.</source>
      <translation>El formato de los resultados que van a una carpeta. El habitual es el del original para una reescritura, y Markdown en los demás casos.</translation>
    </message>
    <message>
      <source>The glossary does not say which of the languages it is for; head each column with its language.</source>
      <translation>El glosario no dice para cuál de los idiomas es; encabece cada columna con su idioma.</translation>
    </message>
    <message>
      <source>The glossary has both “%2” and “%3” for “%1”; give each a note that says when it applies, or write “%2/%3” to allow either.</source>
      <translation>El glosario tiene «%2» y «%3» para «%1»; añada a cada uno una nota que diga cuándo se aplica, o escriba «%2/%3» para permitir ambos.</translation>
    </message>
    <message>
      <source>The glossary has no term for %1; add a column for it, or leave the glossary out.</source>
      <translation>El glosario no tiene términos para %1; añada una columna para ese idioma o prescinda del glosario.</translation>
    </message>
    <message>
      <source>The headers of the columns of a CSV table that are translated or proofread, with commas between them.</source>
      <translation>Los encabezados de las columnas de una tabla CSV que se traducen o corrigen, separados por comas.</translation>
    </message>
    <message>
      <source>The key for %1</source>
      <translation>La clave de %1</translation>
    </message>
    <message>
      <source>The kinds of boundary to cut at, best first.</source>
      <translation>Los tipos de separación en los que cortar, por orden de preferencia.</translation>
    </message>
    <message>
      <source>The language of “%1” could not be told; name it with --language.</source>
      <translation>No se pudo reconocer el idioma de «%1»; indíquelo con --language.</translation>
    </message>
    <message>
      <source>The language to write the result in.</source>
      <translation>El idioma en el que se escribe el resultado.</translation>
    </message>
    <message>
      <source>The language to write the result in. A translation can have several.</source>
      <translation>El idioma del resultado. Una traducción puede tener varios.</translation>
    </message>
    <message>
      <source>The last batch was not taken. %1</source>
      <translation>El último lote no fue aceptado. %1</translation>
    </message>
    <message>
      <source>The last chunk has no next one; select the chunk before it.</source>
      <translation>El último fragmento no tiene uno siguiente; seleccione el anterior.</translation>
    </message>
    <message>
      <source>The least important events that are logged.</source>
      <translation>Los eventos menos importantes que se anotan en el log.</translation>
    </message>
    <message>
      <source>The length of a summary or an answer.</source>
      <translation>La longitud de un resumen o una respuesta.</translation>
    </message>
    <message>
      <source>The length was lowered to %1 words to fit the model.</source>
      <translation>La longitud se redujo a %1 palabras para adaptarla al modelo.</translation>
    </message>
    <message>
      <source>The library for PDF files could not be loaded (%1); install the program again.</source>
      <translation>No se pudo cargar la biblioteca para archivos PDF (%1); vuelva a instalar el programa.</translation>
    </message>
    <message>
      <source>The longest wait between attempts, unless the provider asks for more.</source>
      <translation>La espera más larga entre intentos, salvo que el proveedor pida más.</translation>
    </message>
    <message>
      <source>The memory has no translation into %1.</source>
      <translation>La memoria no tiene traducciones para %1.</translation>
    </message>
    <message>
      <source>The memory needs a file; name it with -o, such as -o memory.tmx.</source>
      <translation>La memoria necesita un archivo; indíquelo con -o, por ejemplo -o memory.tmx.</translation>
    </message>
    <message>
      <source>The model at %1 stopped before it had finished (%2); try again.</source>
      <translation>El modelo de %1 se detuvo antes de terminar (%2); vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>The model catalogue “%1” cannot be used (%2); correct or remove it.</source>
      <translation>No se puede usar el catálogo de modelos «%1» (%2); corríjalo o elimínelo.</translation>
    </message>
    <message>
      <source>The model could not be fetched from %1 (%2); try again, and the download goes on where it stopped.</source>
      <translation>No se pudo obtener el modelo de %1 (%2); inténtelo de nuevo y la descarga seguirá donde se detuvo.</translation>
    </message>
    <message>
      <source>The model declined: “%1”</source>
      <translation>El modelo se negó: «%1»</translation>
    </message>
    <message>
      <source>The model is not downloaded yet; get it under “Connect a model”, or with “chunkwright-cli download”.</source>
      <translation>El modelo aún no se ha descargado; obténgalo en «Conectar un modelo» o con «chunkwright-cli download».</translation>
    </message>
    <message>
      <source>The model needs %1 more in “%2”, where %3 are free; make room and try again.</source>
      <translation>El modelo necesita %1 más en «%2», donde hay %3 libres; libere espacio e inténtelo de nuevo.</translation>
    </message>
    <message numerus="yes">
      <source>The model planned %Ln section(s), of which long_answer.max_chunks keeps %1.</source>
      <translation>
        <numerusform>El modelo planificó %Ln sección, y long_answer.max_chunks conserva %1.</numerusform>
        <numerusform>El modelo planificó %Ln secciones, de las que long_answer.max_chunks conserva %1.</numerusform>
      </translation>
    </message>
    <message>
      <source>The model says that it left some of the answer out: “%1”.</source>
      <translation>El modelo dice que omitió parte de la respuesta: «%1».</translation>
    </message>
    <message>
      <source>The model “%1” cannot be read (%2).</source>
      <translation>No se puede leer el modelo «%1» (%2).</translation>
    </message>
    <message>
      <source>The model “%1” is unpriced, so budget.max_cost_usd cannot be kept; set embedding.price.input.</source>
      <translation>El modelo «%1» no tiene precio, así que no se puede respetar budget.max_cost_usd; defina embedding.price.input.</translation>
    </message>
    <message>
      <source>The model “%1” is unpriced, so budget.max_cost_usd cannot be kept; set model.price.input and model.price.output.</source>
      <translation>El modelo «%1» no tiene precio, por lo que no se puede respetar budget.max_cost_usd; defina model.price.input y model.price.output.</translation>
    </message>
    <message>
      <source>The model’s name, as its provider spells it, or a GGUF file for “local”. If empty, the provider’s usual one.</source>
      <translation>El nombre del modelo tal como lo escribe su proveedor, o un archivo GGUF para «local». Si está vacío, el habitual del proveedor.</translation>
    </message>
    <message>
      <source>The model’s reasoning was taken out of the answer.</source>
      <translation>Se quitó de la respuesta el razonamiento del modelo.</translation>
    </message>
    <message>
      <source>The model’s remark “%1” was taken out of the answer.</source>
      <translation>Se quitó de la respuesta el comentario del modelo «%1».</translation>
    </message>
    <message>
      <source>The model’s remarks round the text were taken out of the answer.</source>
      <translation>Se quitaron de la respuesta los comentarios del modelo que rodeaban el texto.</translation>
    </message>
    <message>
      <source>The most overlap that the semantic strategy gives to the parts of a split paragraph.</source>
      <translation>El solapamiento máximo que la estrategia semántica da a las partes de un párrafo dividido.</translation>
    </message>
    <message>
      <source>The most requests that are under way together.</source>
      <translation>El máximo de solicitudes en curso al mismo tiempo.</translation>
    </message>
    <message>
      <source>The most requests that start in any minute.</source>
      <translation>El máximo de solicitudes que se inician en un minuto.</translation>
    </message>
    <message>
      <source>The most sections that the model may plan. You can add more to its outline.</source>
      <translation>El máximo de secciones que puede planificar el modelo. Usted puede añadir más a su índice.</translation>
    </message>
    <message>
      <source>The most that a chunk holds, overlap included. It is lowered where the model needs that.</source>
      <translation>Lo máximo que contiene un fragmento, incluido el solapamiento. Se reduce si el modelo lo requiere.</translation>
    </message>
    <message>
      <source>The most that the model takes in one request, prompt and answer together.</source>
      <translation>Lo máximo que admite el modelo en una solicitud, entre prompt y respuesta.</translation>
    </message>
    <message>
      <source>The most that the model writes in one answer.</source>
      <translation>Lo máximo que escribe el modelo en una respuesta.</translation>
    </message>
    <message>
      <source>The most tokens, of prompts and answers together, in any minute.</source>
      <translation>El máximo de tokens en un minuto, entre prompts y respuestas.</translation>
    </message>
    <message>
      <source>The notes did not get short enough to merge, so they stand one after another; try another model or smaller chunks.</source>
      <translation>Las notas no se acortaron lo suficiente para fusionarlas, por lo que van una tras otra; pruebe con otro modelo o con fragmentos más pequeños.</translation>
    </message>
    <message>
      <source>The notes have not been merged.</source>
      <translation>Las notas no se han fusionado.</translation>
    </message>
    <message>
      <source>The offline summariser cannot follow your instruction.</source>
      <translation>El resumidor sin conexión no puede seguir su instrucción.</translation>
    </message>
    <message>
      <source>The offline summariser is not a language model and can only pick sentences for a summary; connect a model by setting model.provider and model.name.</source>
      <translation>El resumidor sin conexión no es un modelo de lenguaje y solo puede seleccionar oraciones para un resumen; conecte un modelo definiendo model.provider y model.name.</translation>
    </message>
    <message>
      <source>The offline summariser is not a language model: it picks sentences from the document.</source>
      <translation>El resumidor sin conexión no es un modelo de lenguaje: selecciona oraciones del documento.</translation>
    </message>
    <message>
      <source>The outline</source>
      <translation>El índice</translation>
    </message>
    <message>
      <source>The outline is empty; give each section a line.</source>
      <translation>El índice está vacío; escriba una línea por sección.</translation>
    </message>
    <message>
      <source>The outline is ready; change it if you like, and then write the sections.</source>
      <translation>El índice está listo; cámbielo si lo desea y luego escriba las secciones.</translation>
    </message>
    <message>
      <source>The output limit of each request. A section that reaches it is continued.</source>
      <translation>El límite de salida de cada solicitud. Si una sección lo alcanza, se continúa.</translation>
    </message>
    <message>
      <source>The output limit of the request for the outline.</source>
      <translation>El límite de salida de la solicitud del índice.</translation>
    </message>
    <message>
      <source>The overlap was not found in the answer, so its start may repeat the chunk before.</source>
      <translation>No se encontró el solapamiento en la respuesta, por lo que su inicio puede repetir el fragmento anterior.</translation>
    </message>
    <message>
      <source>The pages of “%1” cannot be changed (%2); choose the reflowed layout, or another format.</source>
      <translation>Las páginas de «%1» no se pueden modificar (%2); elija la disposición recompuesta u otro formato.</translation>
    </message>
    <message>
      <source>The paragraph “%1” is missing from the answer.</source>
      <translation>Falta el párrafo «%1» en la respuesta.</translation>
    </message>
    <message>
      <source>The paragraph “%1” is missing, or was run into the one before.</source>
      <translation>El párrafo «%1» falta o se juntó con el anterior.</translation>
    </message>
    <message>
      <source>The paragraph “%1” repeats section %2.</source>
      <translation>El párrafo «%1» repite la sección %2.</translation>
    </message>
    <message>
      <source>The paragraph “%1” seems to be missing.</source>
      <translation>Parece faltar el párrafo «%1».</translation>
    </message>
    <message>
      <source>The paragraph “%1” seems to have no source.</source>
      <translation>El párrafo «%1» no parece tener original.</translation>
    </message>
    <message>
      <source>The password is wrong; try another.</source>
      <translation>La contraseña es incorrecta; pruebe con otra.</translation>
    </message>
    <message>
      <source>The port to listen on. 0 takes any that is free.</source>
      <translation>El puerto de escucha. Con 0 se usa cualquiera que esté libre.</translation>
    </message>
    <message>
      <source>The preset “%1” could not be deleted (%2); check the folder “%3”.</source>
      <translation>No se pudo eliminar el preajuste «%1» (%2); compruebe la carpeta «%3».</translation>
    </message>
    <message>
      <source>The price of the answer, reasoning included.</source>
      <translation>El precio de la respuesta, incluido el razonamiento.</translation>
    </message>
    <message>
      <source>The price of the prompt.</source>
      <translation>El precio del prompt.</translation>
    </message>
    <message>
      <source>The price of the text.</source>
      <translation>El precio del texto.</translation>
    </message>
    <message>
      <source>The prices are another seller’s; set model.price.input and model.price.output if %1 charges differently.</source>
      <translation>Los precios son de otro vendedor; defina model.price.input y model.price.output si %1 cobra otros.</translation>
    </message>
    <message>
      <source>The prices are up to date.</source>
      <translation>Los precios están al día.</translation>
    </message>
    <message>
      <source>The prices could not be fetched from %1 (%2); try again later.</source>
      <translation>No se pudieron obtener los precios de %1 (%2); inténtelo más tarde.</translation>
    </message>
    <message>
      <source>The prices date from %1; check them with the provider.</source>
      <translation>Los precios tienen fecha de %1; confírmelos con el proveedor.</translation>
    </message>
    <message>
      <source>The program ended in the middle of the run; resume it to go on.</source>
      <translation>El programa se cerró a mitad de la ejecución; reanúdela para continuar.</translation>
    </message>
    <message>
      <source>The program ended while this request was under way.</source>
      <translation>El programa se cerró mientras esta solicitud estaba en curso.</translation>
    </message>
    <message>
      <source>The prompt is too long for the model at %1 (%2); lower chunking.size or set model.context_window.</source>
      <translation>El prompt es demasiado largo para el modelo de %1 (%2); reduzca chunking.size o defina model.context_window.</translation>
    </message>
    <message>
      <source>The prompt leaves no room for text in %1; shorten the instruction or raise that limit.</source>
      <translation>El prompt no deja espacio para el texto en %1; acorte la instrucción o aumente ese límite.</translation>
    </message>
    <message>
      <source>The prompt leaves the model no room to answer; shorten the instruction or choose a model with a larger context window.</source>
      <translation>El prompt no deja espacio para que el modelo responda; acorte la instrucción o elija un modelo con una ventana de contexto mayor.</translation>
    </message>
    <message>
      <source>The prompt’s tag %1 was taken out of the answer.</source>
      <translation>Se quitó de la respuesta la etiqueta %1 del prompt.</translation>
    </message>
    <message>
      <source>The protocol to speak.</source>
      <translation>El protocolo que se usa.</translation>
    </message>
    <message>
      <source>The protocol to speak. “local” runs a model on this computer, “offline” picks sentences and is not a language model, and “echo” is a dry run.</source>
      <translation>El protocolo. «local» ejecuta un modelo en este equipo, «offline» elige frases y no es un modelo de lenguaje, y «echo» es un ensayo.</translation>
    </message>
    <message>
      <source>The provider asks for a wait of %1; resume after that.</source>
      <translation>El proveedor pide una espera de %1; reanude después.</translation>
    </message>
    <message>
      <source>The provider does not know the batch; resume with the key that sent it, or cancel it.</source>
      <translation>El proveedor no conoce el lote; reanude con la clave que lo envió o cancélelo.</translation>
    </message>
    <message>
      <source>The provider has been failing for %1: %2</source>
      <translation>El proveedor lleva %1 fallando: %2</translation>
    </message>
    <message>
      <source>The provider is back</source>
      <translation>El proveedor vuelve a responder</translation>
    </message>
    <message>
      <source>The provider keeps failing; pausing for %1</source>
      <translation>El proveedor sigue fallando; pausa de %1</translation>
    </message>
    <message>
      <source>The provider no longer has the batch; try again.</source>
      <translation>El proveedor ya no tiene el lote; inténtelo de nuevo.</translation>
    </message>
    <message>
      <source>The provider refused this text (%1); try another model.</source>
      <translation>El proveedor rechazó este texto (%1); pruebe otro modelo.</translation>
    </message>
    <message>
      <source>The provider refused this text; try another model.</source>
      <translation>El proveedor rechazó este texto; pruebe con otro modelo.</translation>
    </message>
    <message>
      <source>The rate limit of %1 was reached (%2); wait, or lower execution.max_parallel_chunks.</source>
      <translation>Se alcanzó el límite de frecuencia de %1 (%2); espere o reduzca execution.max_parallel_chunks.</translation>
    </message>
    <message>
      <source>The reply from %1 broke off before its end; try again.</source>
      <translation>La respuesta de %1 se interrumpió antes del final; vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>The reply from %1 grew past %2; use smaller chunks, or raise limits.max_reply_bytes.</source>
      <translation>La respuesta de %1 superó %2; use fragmentos más pequeños o aumente limits.max_reply_bytes.</translation>
    </message>
    <message>
      <source>The reply from %1 is not in the “%2” protocol; check model.base_url and model.provider.</source>
      <translation>La respuesta de %1 no sigue el protocolo «%2»; compruebe model.base_url y model.provider.</translation>
    </message>
    <message>
      <source>The report would replace the result; give them different names.</source>
      <translation>El informe reemplazaría al resultado; use nombres distintos.</translation>
    </message>
    <message>
      <source>The request has %1 tokens, and the model takes %2 at most; shorten it.</source>
      <translation>La solicitud tiene %1 tokens y el modelo admite %2 como máximo; acórtela.</translation>
    </message>
    <message>
      <source>The request is empty; say what is to be written.</source>
      <translation>La solicitud está vacía; indique qué hay que escribir.</translation>
    </message>
    <message>
      <source>The request is larger than the broker’s limit of %1 bytes a message; raise max_payload there, or lower chunking.size.</source>
      <translation>La solicitud supera el límite del bróker de %1 bytes por mensaje; aumente allí max_payload o reduzca chunking.size.</translation>
    </message>
    <message>
      <source>The request scores %1 (%2), which is below %3, so it gets one plain answer.</source>
      <translation>La solicitud puntúa %1 (%2) y no llega a %3, por lo que recibe una sola respuesta simple.</translation>
    </message>
    <message>
      <source>The request scores %1 (%2), which reaches %3, so it gets an outline.</source>
      <translation>La solicitud puntúa %1 (%2) y alcanza %3, por lo que recibe un índice.</translation>
    </message>
    <message>
      <source>The request timed out, as %1 sent no answer for %2; try again, or raise execution.timeout_ms.</source>
      <translation>Se agotó el tiempo de espera, ya que %1 no respondió durante %2; vuelva a intentarlo o aumente execution.timeout_ms.</translation>
    </message>
    <message>
      <source>The request was cancelled.</source>
      <translation>Se canceló la solicitud.</translation>
    </message>
    <message>
      <source>The request was not sent.</source>
      <translation>La solicitud no se envió.</translation>
    </message>
    <message>
      <source>The requests of a worker that gives no sign of life for this long go to another. A worker whose model is slow still gives signs.</source>
      <translation>Las solicitudes de un trabajador que no da señales de vida durante este tiempo pasan a otro. Uno cuyo modelo es lento sigue dando señales.</translation>
    </message>
    <message>
      <source>The result alone</source>
      <translation>Solo el resultado</translation>
    </message>
    <message numerus="yes">
      <source>The result has gaps, as %Ln file(s) could not be read in full; mend or leave out what was not read, and run again.</source>
      <translation>
        <numerusform>El resultado tiene lagunas porque %Ln archivo no se pudo leer por completo; corrija u omita lo que no se leyó y vuelva a ejecutar.</numerusform>
        <numerusform>El resultado tiene lagunas porque %Ln archivos no se pudieron leer por completo; corrija u omita lo que no se leyó y vuelva a ejecutar.</numerusform>
      </translation>
    </message>
    <message>
      <source>The result in %1 has gaps, which are marked.</source>
      <translation>El resultado para %1 tiene huecos, que están señalados.</translation>
    </message>
    <message>
      <source>The result of “%1” cannot be written as .%2; end the name in .txt, .md, .html, .docx, .pdf or .json.</source>
      <translation>El resultado de «%1» no se puede escribir como .%2; termine el nombre en .txt, .md, .html, .docx, .pdf o .json.</translation>
    </message>
    <message>
      <source>The result of “%1” is “%2”, as its own name was taken.</source>
      <translation>El resultado de «%1» es «%2», porque su nombre ya estaba en uso.</translation>
    </message>
    <message>
      <source>The result repeats itself much more than the source does.</source>
      <translation>El resultado se repite mucho más que el original.</translation>
    </message>
    <message>
      <source>The result was saved as UTF-8, since some of its characters cannot be written in %1.</source>
      <translation>El resultado se guardó como UTF-8, ya que algunos de sus caracteres no se pueden escribir en %1.</translation>
    </message>
    <message>
      <source>The results of the batch at %1 lack this request; try again.</source>
      <translation>En los resultados del lote en %1 falta esta solicitud; inténtelo de nuevo.</translation>
    </message>
    <message>
      <source>The reviewer has changed a number.</source>
      <translation>En la revisión se cambió un número.</translation>
    </message>
    <message>
      <source>The reviewer has left this empty.</source>
      <translation>En la revisión esto quedó vacío.</translation>
    </message>
    <message>
      <source>The reviewer says: %1</source>
      <translation>El revisor dice: %1</translation>
    </message>
    <message>
      <source>The run was cancelled; its answers so far are kept.</source>
      <translation>Se canceló la ejecución; se conservan las respuestas obtenidas.</translation>
    </message>
    <message>
      <source>The run’s model</source>
      <translation>El modelo de la ejecución</translation>
    </message>
    <message>
      <source>The same with fewer mistakes, at half the speed</source>
      <translation>Lo mismo con menos errores, a mitad de velocidad</translation>
    </message>
    <message>
      <source>The score from which a request gets an outline.</source>
      <translation>La puntuación a partir de la cual una solicitud recibe un índice.</translation>
    </message>
    <message>
      <source>The search found nothing in: %1.</source>
      <translation>La búsqueda no encontró nada en: %1.</translation>
    </message>
    <message>
      <source>The search found nothing on this.</source>
      <translation>La búsqueda no encontró nada al respecto.</translation>
    </message>
    <message>
      <source>The second reading gave no list of errors: “%1”</source>
      <translation>La segunda lectura no dio una lista de errores: «%1»</translation>
    </message>
    <message>
      <source>The semantic strategy splits a longer paragraph, even if it would fit in a chunk.</source>
      <translation>La estrategia semántica divide un párrafo más largo, aunque quepa en un fragmento.</translation>
    </message>
    <message>
      <source>The sentence “%1” seems to be missing.</source>
      <translation>Parece faltar la frase «%1».</translation>
    </message>
    <message>
      <source>The server does not take the schema, so the prompt alone describes the answer.</source>
      <translation>El servidor no acepta el esquema, así que solo el prompt describe la respuesta.</translation>
    </message>
    <message>
      <source>The server has all the requests that it takes at once; try again shortly.</source>
      <translation>El servidor ya atiende todas las solicitudes que admite a la vez; vuelva a intentarlo en breve.</translation>
    </message>
    <message>
      <source>The server read only %1 of about %2 tokens of the prompt; set model.context_window to its real window.</source>
      <translation>El servidor leyó solo %1 de unos %2 tokens del prompt; indique su ventana real en model.context_window.</translation>
    </message>
    <message>
      <source>The server sent an error in place of an answer: “%1”</source>
      <translation>El servidor envió un error en lugar de una respuesta: «%1»</translation>
    </message>
    <message>
      <source>The service or local server that makes vectors.</source>
      <translation>El servicio o servidor local que crea los vectores.</translation>
    </message>
    <message>
      <source>The session has no batch to cancel.</source>
      <translation>La sesión no tiene ningún lote que cancelar.</translation>
    </message>
    <message>
      <source>The session has no section “%1”; give a number from its outline.</source>
      <translation>La sesión no tiene la sección «%1»; indique un número de su índice.</translation>
    </message>
    <message>
      <source>The session is busy; wait until it has finished, or cancel it.</source>
      <translation>La sesión está ocupada; espere a que finalice o cancélela.</translation>
    </message>
    <message>
      <source>The session is not complete; resume it, or add --partial for a result with its gaps marked.</source>
      <translation>La sesión no está completa; reanúdela, o añada --partial para obtener un resultado con sus lagunas marcadas.</translation>
    </message>
    <message>
      <source>The session’s batch would go on and be billed; cancel it with resume --cancel, or delete with --force.</source>
      <translation>El lote de la sesión seguiría y se facturaría; cancélelo con resume --cancel o elimine con --force.</translation>
    </message>
    <message>
      <source>The settings for the broker cannot be used (%1); check the files in execution.broker.</source>
      <translation>No se pueden usar los ajustes del bróker (%1); revise los archivos de execution.broker.</translation>
    </message>
    <message>
      <source>The share of likely words to choose from. Many reasoning models refuse any value.</source>
      <translation>La proporción de palabras probables entre las que se elige. Muchos modelos de razonamiento no admiten ningún valor.</translation>
    </message>
    <message>
      <source>The size was lowered to %1 tokens to fit %2.</source>
      <translation>El tamaño se redujo a %1 tokens para respetar %2.</translation>
    </message>
    <message>
      <source>The step had changed by the time that the batch came back.</source>
      <translation>El paso había cambiado cuando volvió el lote.</translation>
    </message>
    <message>
      <source>The store cannot be encrypted while a session is running; let it finish first.</source>
      <translation>El almacén no se puede cifrar mientras hay una sesión en curso; espere a que finalice.</translation>
    </message>
    <message>
      <source>The store is encrypted, but another program keeps its old pages in use; close that program and try again.</source>
      <translation>El almacén está cifrado, pero otro programa sigue usando sus páginas antiguas; cierre ese programa y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>The store is encrypted; give its passphrase.</source>
      <translation>El almacén está cifrado; indique su frase de acceso.</translation>
    </message>
    <message>
      <source>The store is not open; check storage.base_path.</source>
      <translation>El almacén no está abierto; compruebe storage.base_path.</translation>
    </message>
    <message>
      <source>The store was encrypted while it was open here; open it again.</source>
      <translation>El almacén se cifró mientras estaba abierto aquí; vuelva a abrirlo.</translation>
    </message>
    <message>
      <source>The store “%1” cannot be used (%2); check its permissions, or set storage.base_path to another folder.</source>
      <translation>No se puede usar el almacén «%1» (%2); compruebe sus permisos, o indique otra carpeta en storage.base_path.</translation>
    </message>
    <message>
      <source>The store “%1” cannot be written; check its permissions and free some space.</source>
      <translation>No se puede escribir en el almacén «%1»; compruebe sus permisos y libere espacio.</translation>
    </message>
    <message>
      <source>The store “%1” could not be written, as its disk is full or failing; free some space, then resume.</source>
      <translation>No se pudo escribir en el almacén «%1», ya que su disco está lleno o falla; libere espacio y luego reanude.</translation>
    </message>
    <message>
      <source>The store “%1” holds no session; start one with “run”.</source>
      <translation>El almacén «%1» no contiene ninguna sesión; inicie una con «run».</translation>
    </message>
    <message>
      <source>The store “%1” is damaged; restore it from a backup, or set storage.base_path to another folder.</source>
      <translation>El almacén «%1» está dañado; restáurelo desde una copia de seguridad, o indique otra carpeta en storage.base_path.</translation>
    </message>
    <message>
      <source>The store “%1” was written by a later version of Chunkwright; use that version.</source>
      <translation>El almacén «%1» se escribió con una versión posterior de Chunkwright; use esa versión.</translation>
    </message>
    <message>
      <source>The stored structure of “%1” is damaged; open the file again.</source>
      <translation>La estructura guardada de «%1» está dañada; vuelva a abrir el archivo.</translation>
    </message>
    <message>
      <source>The store’s key could not be made; free some memory and try again.</source>
      <translation>No se pudo generar la clave del almacén; libere memoria y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>The system keychain cannot be used (%1); start or unlock a keyring, or use an environment variable.</source>
      <translation>No se puede usar el llavero del sistema (%1); inicie o desbloquee un llavero, o use una variable de entorno.</translation>
    </message>
    <message>
      <source>The tags of “%1” are too tangled at “%2” for new words to be put in; export in another format.</source>
      <translation>Las etiquetas de «%1» están demasiado enredadas en «%2» para insertar el texto nuevo; exporte en otro formato.</translation>
    </message>
    <message>
      <source>The token is missing or wrong; send it as “Authorization: Bearer TOKEN”.</source>
      <translation>El token falta o es incorrecto; envíelo como «Authorization: Bearer TOKEN».</translation>
    </message>
    <message>
      <source>The tokenizer in “%1” cannot be counted exactly here; unset model.tokenizer for an estimate.</source>
      <translation>El tokenizador de «%1» no permite aquí un recuento exacto; quite model.tokenizer para obtener una estimación.</translation>
    </message>
    <message>
      <source>The two passphrases differ; try again.</source>
      <translation>Las dos frases de acceso no coinciden; vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>The unit of the overlap.</source>
      <translation>La unidad del solapamiento.</translation>
    </message>
    <message>
      <source>The unit of the size.</source>
      <translation>La unidad del tamaño.</translation>
    </message>
    <message>
      <source>The usual one</source>
      <translation>El habitual</translation>
    </message>
    <message>
      <source>The vectors cost %1.</source>
      <translation>Los vectores costaron %1.</translation>
    </message>
    <message>
      <source>The vectors of “%1” differ in size, so the server’s model has changed; give embedding.name the new one’s name.</source>
      <translation>Los vectores de «%1» difieren en tamaño, así que el modelo del servidor ha cambiado; ponga en embedding.name el nombre del nuevo.</translation>
    </message>
    <message>
      <source>The wait before the second attempt.</source>
      <translation>La espera antes del segundo intento.</translation>
    </message>
    <message>
      <source>The worker has no model; set model.provider and model.name.</source>
      <translation>El trabajador no tiene modelo; defina model.provider y model.name.</translation>
    </message>
    <message>
      <source>The worker “%1” gave no sign of life for %2.</source>
      <translation>El trabajador «%1» no dio señales de vida durante %2.</translation>
    </message>
    <message>
      <source>The worker “%1” has messages of version %2, and this program of version %3; install the same release on both.</source>
      <translation>El trabajador «%1» usa mensajes de la versión %2, y este programa de la versión %3; instale la misma edición en ambos.</translation>
    </message>
    <message numerus="yes">
      <source>The worker “%1” serves “%2” at %3, %Ln request(s) at once.</source>
      <translation>
        <numerusform>El trabajador «%1» atiende «%2» en %3, %Ln solicitud a la vez.</numerusform>
        <numerusform>El trabajador «%1» atiende «%2» en %3, %Ln solicitudes a la vez.</numerusform>
      </translation>
    </message>
    <message>
      <source>The workers can take %1 requests at once, but execution.max_parallel_chunks is %2 here.</source>
      <translation>Los trabajadores admiten %1 solicitudes a la vez, pero aquí execution.max_parallel_chunks es %2.</translation>
    </message>
    <message>
      <source>There are no fields to extract; list them, or give a JSON Schema as task.schema.</source>
      <translation>No hay campos que extraer; enumérelos, o indique un JSON Schema en task.schema.</translation>
    </message>
    <message>
      <source>There are no sessions yet.</source>
      <translation>Aún no hay sesiones.</translation>
    </message>
    <message>
      <source>There is no answer to accept; run the chunk again or write one.</source>
      <translation>No hay ninguna respuesta que aceptar; vuelva a ejecutar el fragmento o escriba una.</translation>
    </message>
    <message>
      <source>There is no command “%1”; the nearest is “%2”, and --help lists them all.</source>
      <translation>No existe el comando «%1»; el más parecido es «%2», y --help los enumera todos.</translation>
    </message>
    <message>
      <source>There is no document that can be read; name one such as a PDF, DOCX or text file.</source>
      <translation>No hay ningún documento que se pueda leer; indique uno, como un PDF, un DOCX o un archivo de texto.</translation>
    </message>
    <message>
      <source>There is no field; name at least one.</source>
      <translation>No hay ningún campo; indique al menos uno.</translation>
    </message>
    <message>
      <source>There is no keychain to hold the key of an encrypted store; give a passphrase.</source>
      <translation>No hay ningún llavero que guarde la clave de un almacén cifrado; indique una frase de acceso.</translation>
    </message>
    <message>
      <source>There is no model %1 here; ask for "core", which is the one that the server is set up with.</source>
      <translation>Aquí no existe el modelo %1; pida "core", que es el configurado en el servidor.</translation>
    </message>
    <message>
      <source>There is no model “%1” on this computer; set model.name to a GGUF file, or to one that Chunkwright offers, such as %2.</source>
      <translation>No hay ningún modelo «%1» en este equipo; ponga en model.name un archivo GGUF o uno de los que ofrece Chunkwright, como %2.</translation>
    </message>
    <message>
      <source>There is no preset “%1”; use “%2” or one of: %3.</source>
      <translation>No existe el preajuste «%1»; use «%2» o uno de estos: %3.</translation>
    </message>
    <message>
      <source>There is no question; give it as the instruction.</source>
      <translation>No hay ninguna pregunta; indíquela como instrucción.</translation>
    </message>
    <message>
      <source>There is no request to answer; end “messages” with one from the user.</source>
      <translation>No hay ninguna solicitud que responder; termine «messages» con una del usuario.</translation>
    </message>
    <message>
      <source>There is no result in %1 yet.</source>
      <translation>Aún no hay resultado para %1.</translation>
    </message>
    <message>
      <source>There is no session %1 in the store; choose one from the list of sessions.</source>
      <translation>No existe la sesión %1 en el almacén; elija una de la lista de sesiones.</translation>
    </message>
    <message>
      <source>There is no session “%1”; “sessions” lists them.</source>
      <translation>No existe la sesión «%1»; «sessions» las enumera.</translation>
    </message>
    <message>
      <source>There is no setting “%1”, since keys are never kept with the settings; use the keychain or a variable such as API_KEY_OPENAI.</source>
      <translation>No existe el ajuste «%1», ya que las claves nunca se guardan con los ajustes; use el llavero o una variable como API_KEY_OPENAI.</translation>
    </message>
    <message>
      <source>There is no setting “%1”; the nearest is “%2”.</source>
      <translation>No existe el ajuste «%1»; el más parecido es «%2».</translation>
    </message>
    <message>
      <source>There is no tokenizer or file called “%1”; set model.tokenizer to o200k_base, cl100k_base, r50k_base, approximate or the path of a tokenizer.json.</source>
      <translation>No existe ningún tokenizador ni archivo llamado «%1»; indique en model.tokenizer o200k_base, cl100k_base, r50k_base, approximate o la ruta de un tokenizer.json.</translation>
    </message>
    <message>
      <source>There was only one note, so it was passed on as it is.</source>
      <translation>Solo había una nota, por lo que se pasó tal cual.</translation>
    </message>
    <message>
      <source>This build has no support for workers; install libnats-dev and build again, or do without execution.queue.</source>
      <translation>Esta compilación no admite trabajadores; instale libnats-dev y vuelva a compilar, o prescinda de execution.queue.</translation>
    </message>
    <message>
      <source>This comes from a search, which saw %1% of the text. The rest may say more.</source>
      <translation>Esto procede de una búsqueda, que vio el %1 % del texto. El resto puede decir más.</translation>
    </message>
    <message>
      <source>This is a dry run: “echo” gives each chunk back unchanged.</source>
      <translation>Esto es una simulación: «echo» devuelve cada fragmento sin cambios.</translation>
    </message>
    <message>
      <source>This job cannot go as a batch, and runs at once.</source>
      <translation>Este trabajo no puede ir por lotes y se ejecuta de inmediato.</translation>
    </message>
    <message>
      <source>This program has no fonts to write a PDF with; choose DOCX or HTML.</source>
      <translation>Este programa no tiene fuentes con las que escribir un PDF; elija DOCX o HTML.</translation>
    </message>
    <message>
      <source>This run holds vectors, so that they are not bought again.</source>
      <translation>Esta ejecución guarda vectores para no volver a comprarlos.</translation>
    </message>
    <message>
      <source>This server answers only POST /api/chat.</source>
      <translation>Este servidor solo responde a POST /api/chat.</translation>
    </message>
    <message numerus="yes">
      <source>This subtitle has %Ln character(s) for %1 s, which is too fast to read.</source>
      <translation>
        <numerusform>Este subtítulo tiene %Ln carácter para %1 s, demasiado rápido para leerlo.</numerusform>
        <numerusform>Este subtítulo tiene %Ln caracteres para %1 s, demasiado rápido para leerlo.</numerusform>
      </translation>
    </message>
    <message>
      <source>This was also changed here after the table was exported; that text is among the versions.</source>
      <translation>Esto se modificó también aquí después de exportar la tabla; ese texto está entre las versiones.</translation>
    </message>
    <message>
      <source>This work is in a batch already, and would be paid for twice; resume the session %1 to collect or cancel that.</source>
      <translation>Este trabajo ya está en un lote y se pagaría dos veces; reanude la sesión %1 para recogerlo o cancelarlo.</translation>
    </message>
    <message>
      <source>Those with a finding were left out; “chunkwright-cli check” lists them.</source>
      <translation>Se omitieron los que tienen un hallazgo; «chunkwright-cli check» los enumera.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Umbral</translation>
    </message>
    <message>
      <source>Time: %1 in all</source>
      <translation>Tiempo: %1 en total</translation>
    </message>
    <message>
      <source>To ask again for those that need a look: chunkwright-cli resume %1 --flagged</source>
      <translation>Para volver a pedir los que requieren revisión: chunkwright-cli resume %1 --flagged</translation>
    </message>
    <message>
      <source>To check</source>
      <translation>Por comprobar</translation>
    </message>
    <message>
      <source>To use it: %1</source>
      <translation>Para usarlo: %1</translation>
    </message>
    <message>
      <source>Together they hold %1 tokens, which is over the limit; raise the size first.</source>
      <translation>Juntos suman %1 tokens y superan el límite; aumente primero el tamaño.</translation>
    </message>
    <message>
      <source>Token</source>
      <translation>Token</translation>
    </message>
    <message>
      <source>Token counts are estimates (%1); set model.tokenizer for exact ones.</source>
      <translation>Los recuentos de tokens son estimados (%1); defina model.tokenizer para que sean exactos.</translation>
    </message>
    <message>
      <source>Tokenizer</source>
      <translation>Tokenizador</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <source>Tokens a minute</source>
      <translation>Tokens/min</translation>
    </message>
    <message>
      <source>Tokens in</source>
      <translation>Tokens de entrada</translation>
    </message>
    <message>
      <source>Tokens out</source>
      <translation>Tokens de salida</translation>
    </message>
    <message>
      <source>Top p</source>
      <translation>Top p</translation>
    </message>
    <message>
      <source>Tracked changes</source>
      <translation>Control de cambios</translation>
    </message>
    <message>
      <source>Traditional Chinese (Big5)</source>
      <translation>Chino tradicional (Big5)</translation>
    </message>
    <message>
      <source>Translate</source>
      <translation>Traducir</translation>
    </message>
    <message>
      <source>Translation, proofreading and extraction</source>
      <translation>Traducción, corrección y extracción</translation>
    </message>
    <message>
      <source>Trial</source>
      <translation>Prueba</translation>
    </message>
    <message>
      <source>Tries each of a setting’s values. It can be given for several settings.</source>
      <translation>Prueba cada valor de un ajuste. Puede darse para varios ajustes.</translation>
    </message>
    <message>
      <source>Turkish (windows-1254)</source>
      <translation>Turco (windows-1254)</translation>
    </message>
    <message>
      <source>Turn it off for a compatible server that refuses stream_options.</source>
      <translation>Desactívelo si un servidor compatible rechaza stream_options.</translation>
    </message>
    <message>
      <source>Two columns of one table are now called “%1”, which Excel does not allow; edit one of them.</source>
      <translation>Dos columnas de una tabla se llaman ahora «%1», lo que Excel no permite; edite una de ellas.</translation>
    </message>
    <message>
      <source>Two fields are called “%1”; rename one.</source>
      <translation>Hay dos campos llamados «%1»; cambie el nombre de uno.</translation>
    </message>
    <message>
      <source>UPDATED</source>
      <translation>ACTUALIZADA</translation>
    </message>
    <message>
      <source>USD</source>
      <translation>USD</translation>
    </message>
    <message>
      <source>USD per million tokens</source>
      <translation>USD por millón de tokens</translation>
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
      <translation>Uso: chunkwright-cli %1 [OPCIONES]</translation>
    </message>
    <message>
      <source>Usage: chunkwright-cli COMMAND [OPTIONS]</source>
      <translation>Uso: chunkwright-cli COMANDO [OPCIONES]</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Valores</translation>
    </message>
    <message>
      <source>Values: %1.</source>
      <translation>Valores: %1.</translation>
    </message>
    <message>
      <source>Variable: %1.</source>
      <translation>Variable: %1.</translation>
    </message>
    <message>
      <source>Vectors</source>
      <translation>Vectores</translation>
    </message>
    <message>
      <source>Vectors for %1 tokens are needed, and the model is unpriced.</source>
      <translation>Hacen falta vectores para %1 tokens, y el modelo no tiene precio.</translation>
    </message>
    <message>
      <source>Vectors for %1 tokens cost about %2.</source>
      <translation>Los vectores de %1 tokens cuestan unos %2.</translation>
    </message>
    <message>
      <source>Vectors for search, in many languages</source>
      <translation>Vectores para búsquedas, en muchos idiomas</translation>
    </message>
    <message>
      <source>Vectors need an embedding model; set embedding.connection and embedding.name.</source>
      <translation>Los vectores necesitan un modelo; defina embedding.connection y embedding.name.</translation>
    </message>
    <message>
      <source>Very high</source>
      <translation>Muy alto</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>En espera</translation>
    </message>
    <message>
      <source>Warning</source>
      <translation>Advertencia</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Página web</translation>
    </message>
    <message>
      <source>WebVTT subtitles</source>
      <translation>Subtítulos WebVTT</translation>
    </message>
    <message>
      <source>Webhooks</source>
      <translation>Webhooks</translation>
    </message>
    <message>
      <source>Western (Mac Roman)</source>
      <translation>Occidental (Mac Roman)</translation>
    </message>
    <message>
      <source>Western (windows-1252)</source>
      <translation>Occidental (windows-1252)</translation>
    </message>
    <message>
      <source>What a chunk is told about the chunks before it: nothing, short summaries, or their text and answers.</source>
      <translation>Lo que recibe un fragmento sobre los anteriores: nada, resúmenes breves, o su texto y sus respuestas.</translation>
    </message>
    <message>
      <source>What a follow-up question builds on: each earlier question with its answer, in order.</source>
      <translation>En qué se basa una repregunta: cada pregunta anterior con su respuesta, en orden.</translation>
    </message>
    <message>
      <source>What each chunk gives: its own text changed, any answer, notes for one summary or one answer, or fields for a table. A long answer has a request in place of a document.</source>
      <translation>Lo que produce cada fragmento: su propio texto modificado, una respuesta cualquiera, notas para un solo resumen o una sola respuesta, o campos para una tabla. Una respuesta larga parte de una solicitud en lugar de un documento.</translation>
    </message>
    <message>
      <source>What each document says</source>
      <translation>Lo que dice cada documento</translation>
    </message>
    <message>
      <source>What holds for the whole of a rewrite, such as its subject, register and form of address. It goes with every chunk.</source>
      <translation>Lo que vale para toda la reescritura, como el tema, el registro y el tratamiento. Acompaña a cada fragmento.</translation>
    </message>
    <message>
      <source>What it says</source>
      <translation>Lo que dice</translation>
    </message>
    <message>
      <source>What it was made of</source>
      <translation>De qué se compone</translation>
    </message>
    <message>
      <source>What needs a look</source>
      <translation>Qué requiere revisión</translation>
    </message>
    <message>
      <source>What runs call a worker that is started with these settings.</source>
      <translation>Cómo llaman las ejecuciones a un trabajador iniciado con estos ajustes.</translation>
    </message>
    <message>
      <source>What stands above the first cue was not read, from “%1” on.</source>
      <translation>No se leyó lo que precede al primer subtítulo, a partir de «%1».</translation>
    </message>
    <message>
      <source>What the documents say has not been merged.</source>
      <translation>No se ha fusionado lo que dicen los documentos.</translation>
    </message>
    <message>
      <source>What the model is to do with each chunk, or the question that it is to answer.</source>
      <translation>Lo que debe hacer el modelo con cada fragmento, o la pregunta que debe responder.</translation>
    </message>
    <message>
      <source>What the model is to do, or the question to answer.</source>
      <translation>Lo que debe hacer el modelo, o la pregunta que debe responder.</translation>
    </message>
    <message>
      <source>What to extract, as a JSON Schema of one record.</source>
      <translation>Qué extraer, como JSON Schema de un registro.</translation>
    </message>
    <message>
      <source>What to extract, such as party,signed:date,fee:number.</source>
      <translation>Qué extraer; por ejemplo, parte,firma:date,importe:number.</translation>
    </message>
    <message>
      <source>When off, every chunk is cut right at the limit.</source>
      <translation>Si se desactiva, cada fragmento se corta justo en el límite.</translation>
    </message>
    <message>
      <source>Where sessions and logs are kept. It belongs on a local disk.</source>
      <translation>Dónde se guardan las sesiones y los logs. Debe estar en un disco local.</translation>
    </message>
    <message>
      <source>Where the answer is JSON, the server is sent a schema and holds the model to it.</source>
      <translation>Si la respuesta es JSON, el servidor recibe un esquema y obliga al modelo a seguirlo.</translation>
    </message>
    <message>
      <source>Where the documents disagree</source>
      <translation>En qué discrepan los documentos</translation>
    </message>
    <message>
      <source>Whether an answer is written in sections, where the request does not decide.</source>
      <translation>Si una respuesta se escribe por secciones cuando no lo decide la solicitud.</translation>
    </message>
    <message>
      <source>Whether an exported rewrite takes the place of its source, follows it block by block, is written as revisions of a DOCX or ODT file, or stands beside it in a table for a reviewer. A PDF keeps its pages unless it is reflowed.</source>
      <translation>Si una reescritura exportada sustituye a su original, lo sigue bloque a bloque, se escribe como revisiones de un archivo DOCX u ODT, o aparece a su lado en una tabla para un revisor. Un PDF conserva sus páginas salvo que se recomponga.</translation>
    </message>
    <message>
      <source>Whether an extracted table has a row for each document, or for each record in it.</source>
      <translation>Si una tabla extraída tiene una fila por documento o por cada registro que este contiene.</translation>
    </message>
    <message>
      <source>Whole answer</source>
      <translation>Respuesta completa</translation>
    </message>
    <message>
      <source>Whole number</source>
      <translation>Número entero</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>Palabra</translation>
    </message>
    <message>
      <source>Word document</source>
      <translation>Documento de Word</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Palabras</translation>
    </message>
    <message>
      <source>Words before the first block were removed: “%1”</source>
      <translation>Se quitaron las palabras anteriores al primer bloque: «%1»</translation>
    </message>
    <message>
      <source>Worker lost after</source>
      <translation>Trabajador perdido tras</translation>
    </message>
    <message>
      <source>Worker name</source>
      <translation>Nombre del trabajador</translation>
    </message>
    <message>
      <source>Workers</source>
      <translation>Trabajadores</translation>
    </message>
    <message>
      <source>Workers send no batches; turn off execution.batch or execution.queue.</source>
      <translation>Los trabajadores no envían lotes; desactive execution.batch o execution.queue.</translation>
    </message>
    <message>
      <source>Write a long answer</source>
      <translation>Escribir respuesta larga</translation>
    </message>
    <message>
      <source>Write from the documents</source>
      <translation>Escribir a partir de los documentos</translation>
    </message>
    <message>
      <source>Writes a JSON report of cost, timing and quality.</source>
      <translation>Escribe un informe JSON de costo, tiempos y calidad.</translation>
    </message>
    <message>
      <source>Writes a rewrite beside its source, as a DOCX table for a reviewer.</source>
      <translation>Escribe una reescritura junto a su original, como tabla DOCX para un revisor.</translation>
    </message>
    <message>
      <source>Writes a rewrite of a DOCX or ODT file as revisions, with findings as comments.</source>
      <translation>Escribe la reescritura de un archivo DOCX u ODT como revisiones, con los hallazgos como comentarios.</translation>
    </message>
    <message>
      <source>Writes a rewrite of a PDF on new pages, and not into its own.</source>
      <translation>Escribe la reescritura de un PDF en páginas nuevas, y no en las suyas.</translation>
    </message>
    <message>
      <source>Writes a session’s result.</source>
      <translation>Escribe el resultado de una sesión.</translation>
    </message>
    <message>
      <source>Writes each block of a rewrite after its source, or each page of a PDF.</source>
      <translation>Escribe cada bloque de una reescritura tras su original, o cada página de un PDF.</translation>
    </message>
    <message>
      <source>Writes that section of a long answer again.</source>
      <translation>Vuelve a escribir esa sección de una respuesta larga.</translation>
    </message>
    <message>
      <source>Writes to a file, or to a folder for several documents.</source>
      <translation>Escribe en un archivo, o en una carpeta si hay varios documentos.</translation>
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
      <translation>Etiqueta XML</translation>
    </message>
    <message>
      <source>YAML</source>
      <translation>YAML</translation>
    </message>
    <message>
      <source>Yes or no</source>
      <translation>Sí o no</translation>
    </message>
    <message>
      <source>Your edit was kept, but it was made under another heading or table header.</source>
      <translation>Se conservó su edición, pero se hizo bajo otro título u otro encabezado de tabla.</translation>
    </message>
    <message>
      <source>Your edit was kept, but its source has changed; it read “%1”.</source>
      <translation>Se conservó su edición, pero el original ha cambiado; decía «%1».</translation>
    </message>
    <message>
      <source>Your version of “%1” was kept, but it was made under another instruction.</source>
      <translation>Se conservó su versión de «%1», pero se hizo con otra instrucción.</translation>
    </message>
    <message>
      <source>Your version of “%1” was kept, but its terms in the glossary have changed.</source>
      <translation>Se conservó su versión de «%1», pero sus términos del glosario han cambiado.</translation>
    </message>
    <message>
      <source>[Missing: %1]</source>
      <translation>[Falta: %1]</translation>
    </message>
    <message>
      <source>[Missing: a part of chunk %1 has no answer]</source>
      <translation>[Falta: una parte del fragmento %1 no tiene respuesta]</translation>
    </message>
    <message>
      <source>[Missing: chunk %1 has no answer]</source>
      <translation>[Falta: el fragmento %1 no tiene respuesta]</translation>
    </message>
    <message>
      <source>[Missing: it could not be read]</source>
      <translation>[Falta: no se pudo leer]</translation>
    </message>
    <message>
      <source>[Missing: it has no answer]</source>
      <translation>[Falta: no tiene respuesta]</translation>
    </message>
    <message>
      <source>[Missing: no section has been written]</source>
      <translation>[Falta: no se ha escrito ninguna sección]</translation>
    </message>
    <message>
      <source>[Missing: section %1 is not finished]</source>
      <translation>[Falta: la sección %1 no está terminada]</translation>
    </message>
    <message>
      <source>[Missing: the notes below have not been merged into a summary]</source>
      <translation>[Falta: las notas siguientes no se han fusionado en un resumen]</translation>
    </message>
    <message>
      <source>[Missing: what the documents say has not been merged]</source>
      <translation>[Falta: no se ha fusionado lo que dicen los documentos]</translation>
    </message>
    <message>
      <source>`chunkwright-cli settings` prints this page from the program's own table. How settings are given,
and which source wins, is in [the command line](command-line.md#settings).</source>
      <translation>`chunkwright-cli settings` genera esta página a partir de la tabla del propio programa. Cómo se indican los ajustes
y qué origen prevalece se explica en [la línea de comandos](command-line.md#settings).</translation>
    </message>
    <message>
      <source>a %1 model</source>
      <translation>un modelo %1</translation>
    </message>
    <message>
      <source>a JSON object</source>
      <translation>un objeto JSON</translation>
    </message>
    <message>
      <source>a Split pattern of its own</source>
      <translation>un patrón Split propio</translation>
    </message>
    <message>
      <source>a list</source>
      <translation>una lista</translation>
    </message>
    <message>
      <source>a number from %1 to %2</source>
      <translation>un número de %1 a %2</translation>
    </message>
    <message>
      <source>a quarter of the size</source>
      <translation>un cuarto del tamaño</translation>
    </message>
    <message>
      <source>a sequence of pre-tokenizers of its own</source>
      <translation>una secuencia propia de pretokenizadores</translation>
    </message>
    <message>
      <source>a tenth of the size, up to 500</source>
      <translation>un décimo del tamaño, hasta 500</translation>
    </message>
    <message>
      <source>a value is too long</source>
      <translation>un valor es demasiado largo</translation>
    </message>
    <message>
      <source>a vocabulary that lacks some bytes</source>
      <translation>un vocabulario al que le faltan algunos bytes</translation>
    </message>
    <message>
      <source>a whole number from %1 to %2</source>
      <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
      <source>about %1</source>
      <translation>aprox. %1</translation>
    </message>
    <message>
      <source>accepted</source>
      <translation>aceptado</translation>
    </message>
    <message>
      <source>an address that starts with http:// or https://</source>
      <translation>una dirección que empiece por http:// o https://</translation>
    </message>
    <message>
      <source>and %1 more</source>
      <translation>y %1 más</translation>
    </message>
    <message>
      <source>as set</source>
      <translation>según los ajustes</translation>
    </message>
    <message>
      <source>as the provider reports</source>
      <translation>según indique el proveedor</translation>
    </message>
    <message>
      <source>broken off</source>
      <translation>interrumpido</translation>
    </message>
    <message>
      <source>by the document</source>
      <translation>según el documento</translation>
    </message>
    <message>
      <source>bytes</source>
      <translation>bytes</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>modificado</translation>
    </message>
    <message>
      <source>characters</source>
      <translation>caracteres</translation>
    </message>
    <message>
      <source>characters for the character strategy, else tokens</source>
      <translation>caracteres con la estrategia Carácter; si no, tokens</translation>
    </message>
    <message>
      <source>checking whether the provider is back</source>
      <translation>comprobando si el proveedor responde</translation>
    </message>
    <message>
      <source>chunk %1</source>
      <translation>fragmento %1</translation>
    </message>
    <message>
      <source>chunks</source>
      <translation>fragmentos</translation>
    </message>
    <message>
      <source>chunks %1–%2</source>
      <translation>fragmentos %1–%2</translation>
    </message>
    <message>
      <source>confirmed</source>
      <translation>confirmado</translation>
    </message>
    <message>
      <source>conflicting</source>
      <translation>en conflicto</translation>
    </message>
    <message>
      <source>cut off and continued</source>
      <translation>truncado y continuado</translation>
    </message>
    <message>
      <source>days</source>
      <translation>días</translation>
    </message>
    <message>
      <source>during the reply</source>
      <translation>durante la respuesta</translation>
    </message>
    <message>
      <source>failed</source>
      <translation>fallido</translation>
    </message>
    <message>
      <source>failed a check</source>
      <translation>no pasó una comprobación</translation>
    </message>
    <message>
      <source>failures</source>
      <translation>fallos</translation>
    </message>
    <message>
      <source>found</source>
      <translation>encontrado</translation>
    </message>
    <message>
      <source>free</source>
      <translation>gratis</translation>
    </message>
    <message>
      <source>from the catalogue</source>
      <translation>según el catálogo</translation>
    </message>
    <message>
      <source>from the catalogue and the effort</source>
      <translation>según el catálogo y el nivel</translation>
    </message>
    <message>
      <source>from the catalogue, or else 512</source>
      <translation>del catálogo, o si no 512</translation>
    </message>
    <message>
      <source>here</source>
      <translation>aquí</translation>
    </message>
    <message>
      <source>inferred</source>
      <translation>deducido</translation>
    </message>
    <message>
      <source>it did not answer</source>
      <translation>no respondió</translation>
    </message>
    <message>
      <source>it has a second list of tokens or merges</source>
      <translation>tiene una segunda lista de tokens o de fusiones</translation>
    </message>
    <message>
      <source>it has no data for “%1”; install tesseract-ocr-%2</source>
      <translation>no tiene datos para «%1»; instale tesseract-ocr-%2</translation>
    </message>
    <message>
      <source>it has no list of merges</source>
      <translation>no tiene lista de fusiones</translation>
    </message>
    <message>
      <source>it has no vocabulary</source>
      <translation>no tiene vocabulario</translation>
    </message>
    <message>
      <source>it has no “properties”, which are the fields of one record</source>
      <translation>no tiene «properties», que son los campos de un registro</translation>
    </message>
    <message>
      <source>it has none of the fields</source>
      <translation>no tiene ninguno de los campos</translation>
    </message>
    <message>
      <source>it holds a number that is too large</source>
      <translation>contiene un número demasiado grande</translation>
    </message>
    <message>
      <source>it holds no object or array</source>
      <translation>no contiene ningún objeto ni matriz</translation>
    </message>
    <message>
      <source>it is nested too deeply</source>
      <translation>tiene demasiados niveles de anidamiento</translation>
    </message>
    <message>
      <source>it is not of the expected form</source>
      <translation>no tiene la forma esperada</translation>
    </message>
    <message>
      <source>it is not valid JSON</source>
      <translation>no es JSON válido</translation>
    </message>
    <message>
      <source>it is of version %1, and this program reads version %2</source>
      <translation>es de la versión %1 y este programa lee la versión %2</translation>
    </message>
    <message>
      <source>it is your own choice; the new one is among the attempts.</source>
      <translation>usted mismo la eligió; la nueva está entre los intentos.</translation>
    </message>
    <message>
      <source>it refers to itself, or is too large</source>
      <translation>hace referencia a sí mismo o es demasiado grande</translation>
    </message>
    <message>
      <source>it took too long</source>
      <translation>tardó demasiado</translation>
    </message>
    <message>
      <source>its host and process id</source>
      <translation>su equipo y su identificador de proceso</translation>
    </message>
    <message>
      <source>llama.cpp could not load “%1” (%2); choose another model, or get the file again.</source>
      <translation>llama.cpp no pudo cargar «%1» (%2); elija otro modelo u obtenga de nuevo el archivo.</translation>
    </message>
    <message>
      <source>llama.cpp has stopped, perhaps for lack of memory; the next try starts it again.</source>
      <translation>llama.cpp se ha detenido, quizá por falta de memoria; el próximo intento lo reinicia.</translation>
    </message>
    <message>
      <source>merge %L1 is not a pair of tokens</source>
      <translation>la fusión %L1 no es un par de tokens</translation>
    </message>
    <message>
      <source>merge %L1 names a token that is not in the vocabulary</source>
      <translation>la fusión %L1 indica un token que no está en el vocabulario</translation>
    </message>
    <message>
      <source>merging</source>
      <translation>fusionando</translation>
    </message>
    <message>
      <source>model.name and model.base_url have no effect until model.provider is set.</source>
      <translation>model.name y model.base_url no tienen efecto hasta que se defina model.provider.</translation>
    </message>
    <message>
      <source>more than %L1 tokens or merges</source>
      <translation>más de %L1 tokens o fusiones</translation>
    </message>
    <message>
      <source>ms</source>
      <translation>ms</translation>
    </message>
    <message>
      <source>nats://HOST:PORT or tls://HOST:PORT</source>
      <translation>nats://HOST:PORT o tls://HOST:PORT</translation>
    </message>
    <message>
      <source>no</source>
      <translation>no</translation>
    </message>
    <message>
      <source>no cap</source>
      <translation>sin tope</translation>
    </message>
    <message>
      <source>no fault found</source>
      <translation>ningún fallo</translation>
    </message>
    <message>
      <source>no reason given</source>
      <translation>sin motivo indicado</translation>
    </message>
    <message>
      <source>no response</source>
      <translation>sin respuesta</translation>
    </message>
    <message>
      <source>no sign of a long answer</source>
      <translation>sin indicios de respuesta larga</translation>
    </message>
    <message>
      <source>none</source>
      <translation>ninguna</translation>
    </message>
    <message>
      <source>not answered yet</source>
      <translation>aún sin respuesta</translation>
    </message>
    <message>
      <source>not in the document</source>
      <translation>no consta en el documento</translation>
    </message>
    <message>
      <source>noun</source>
      <comment>as it is written inside a sentence</comment>
      <translation>sustantivo</translation>
    </message>
    <message>
      <source>o200k_base, cl100k_base, r50k_base, approximate (4 characters a token, or from 1 to 10 as in approximate:3.5), or the path of a tokenizer.json.</source>
      <translation>o200k_base, cl100k_base, r50k_base, approximate (4 caracteres por token, o de 1 a 10 como en approximate:3.5) o la ruta de un tokenizer.json.</translation>
    </message>
    <message>
      <source>on for a long answer, off for the server</source>
      <translation>activado para una respuesta larga, desactivado para el servidor</translation>
    </message>
    <message>
      <source>p. %1</source>
      <translation>p. %1</translation>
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
      <translation>pp. %1–%2</translation>
    </message>
    <message>
      <source>provider down, trying again in %1</source>
      <translation>proveedor caído, reintento en %1</translation>
    </message>
    <message>
      <source>provider healthy</source>
      <translation>proveedor operativo</translation>
    </message>
    <message>
      <source>recognised from the address</source>
      <translation>según la dirección</translation>
    </message>
    <message>
      <source>record for a glossary, else document</source>
      <translation>record para un glosario; si no, document</translation>
    </message>
    <message>
      <source>requests</source>
      <translation>solicitudes</translation>
    </message>
    <message>
      <source>running</source>
      <translation>en curso</translation>
    </message>
    <message>
      <source>split in two</source>
      <translation>dividido en dos</translation>
    </message>
    <message>
      <source>standard input</source>
      <translation>entrada estándar</translation>
    </message>
    <message>
      <source>summarize, ask, extract, translate, glossary, proofread, clean-transcript, report, or one that you saved.</source>
      <translation>summarize, ask, extract, translate, glossary, proofread, clean-transcript, report o uno que haya guardado.</translation>
    </message>
    <message>
      <source>task.schema cannot be used: %1; correct the schema.</source>
      <translation>No se puede usar task.schema: %1; corrija el esquema.</translation>
    </message>
    <message>
      <source>task.template has no {{context}}, so the chunks are not sent the glossary.</source>
      <translation>task.template no contiene {{context}}, por lo que el glosario no se envía con los fragmentos.</translation>
    </message>
    <message>
      <source>task.template has no {{instruction}}, so the chunks are not sent your instruction.</source>
      <translation>task.template no contiene {{instruction}}, por lo que su instrucción no se envía con los fragmentos.</translation>
    </message>
    <message>
      <source>task.template would send none of the document; put {{text}} where the chunk belongs.</source>
      <translation>task.template no enviaría nada del documento; ponga {{text}} donde deba ir el fragmento.</translation>
    </message>
    <message>
      <source>text</source>
      <translation>texto</translation>
    </message>
    <message>
      <source>the connection’s</source>
      <translation>según la conexión</translation>
    </message>
    <message>
      <source>the connection’s or the provider’s own</source>
      <translation>la de la conexión o la del proveedor</translation>
    </message>
    <message>
      <source>the connection’s, or else offline</source>
      <translation>el de la conexión; si no, offline</translation>
    </message>
    <message>
      <source>the id of token %L1 is not a whole number</source>
      <translation>el identificador del token %L1 no es un número entero</translation>
    </message>
    <message>
      <source>the key’s own</source>
      <translation>el de la clave</translation>
    </message>
    <message>
      <source>the language model’s</source>
      <translation>la del modelo de lenguaje</translation>
    </message>
    <message>
      <source>the model’s context window of %1 tokens</source>
      <translation>la ventana de contexto del modelo (%1 tokens)</translation>
    </message>
    <message>
      <source>the model’s output limit of %1 tokens</source>
      <translation>el límite de salida del modelo (%1 tokens)</translation>
    </message>
    <message>
      <source>the model’s own</source>
      <translation>según el modelo</translation>
    </message>
    <message>
      <source>the normaliser %1</source>
      <translation>el normalizador %1</translation>
    </message>
    <message>
      <source>the option %1</source>
      <translation>la opción %1</translation>
    </message>
    <message>
      <source>the pre-tokenizer %1</source>
      <translation>el pretokenizador %1</translation>
    </message>
    <message>
      <source>the preset’s, if it has any</source>
      <translation>los del preajuste, si los tiene</translation>
    </message>
    <message>
      <source>the preset’s; else extract with fields, map with an instruction, or summarize</source>
      <translation>el del preajuste; si no, extract con campos, map con una instrucción, o summarize</translation>
    </message>
    <message>
      <source>the quota of %1 tokens a minute</source>
      <translation>la cuota de %1 tokens por minuto</translation>
    </message>
    <message>
      <source>the unit of the size</source>
      <translation>la unidad del tamaño</translation>
    </message>
    <message>
      <source>there is a syntax error in line %1</source>
      <translation>hay un error de sintaxis en la línea %1</translation>
    </message>
    <message>
      <source>those that hold words</source>
      <translation>las que contienen palabras</translation>
    </message>
    <message>
      <source>tokens</source>
      <translation>tokens</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true o false</translation>
    </message>
    <message>
      <source>unpriced</source>
      <translation>sin precio</translation>
    </message>
    <message>
      <source>unsupported</source>
      <translation>sin respaldo</translation>
    </message>
    <message>
      <source>unverified</source>
      <translation>sin verificar</translation>
    </message>
    <message>
      <source>waiting %1 for the rate limit</source>
      <translation>esperando %1 por el límite de frecuencia</translation>
    </message>
    <message numerus="yes">
      <source>waiting for a batch of %Ln request(s)</source>
      <translation>
        <numerusform>esperando un lote de %Ln solicitud</numerusform>
        <numerusform>esperando un lote de %Ln solicitudes</numerusform>
      </translation>
    </message>
    <message>
      <source>waiting for a worker</source>
      <translation>esperando a un trabajador</translation>
    </message>
    <message>
      <source>waiting for the broker</source>
      <translation>esperando al bróker</translation>
    </message>
    <message>
      <source>words</source>
      <translation>palabras</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>sí</translation>
    </message>
    <message>
      <source>your data folder</source>
      <translation>su carpeta de datos</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>«%1»</translation>
    </message>
    <message>
      <source>“%1” +%2</source>
      <translation>«%1» +%2</translation>
    </message>
    <message>
      <source>“%1” and “%2” differ too much in their numbers of paragraphs to be paired; check them chapter by chapter.</source>
      <translation>«%1» y «%2» difieren demasiado en su número de párrafos para emparejarlos; compruébelos capítulo por capítulo.</translation>
    </message>
    <message>
      <source>“%1” belongs to the store of sessions; choose another name.</source>
      <translation>«%1» pertenece al almacén de sesiones; elija otro nombre.</translation>
    </message>
    <message>
      <source>“%1” cannot be read as “%2”, which is no known encoding; set document.encoding to a name such as windows-1252, or to auto.</source>
      <translation>«%1» no se puede leer como «%2», que no es una codificación conocida; indique en document.encoding un nombre como windows-1252, o auto.</translation>
    </message>
    <message>
      <source>“%1” cannot be read. %2</source>
      <translation>No se puede leer «%1». %2</translation>
    </message>
    <message>
      <source>“%1” cannot be swept; name each setting of chunking or retrieval once, with its values, such as chunking.size=200,400.</source>
      <translation>No se puede barrer «%1»; nombre cada ajuste de chunking o retrieval una vez, con sus valores, como chunking.size=200,400.</translation>
    </message>
    <message>
      <source>“%1” cannot be written; choose a place in a folder that exists and is writable.</source>
      <translation>No se puede escribir «%1»; elija una carpeta que exista y permita la escritura.</translation>
    </message>
    <message>
      <source>“%1” cannot hold two versions of a message; end the name in .docx, .html or .txt.</source>
      <translation>«%1» no puede contener dos versiones de un mensaje; termine el nombre en .docx, .html o .txt.</translation>
    </message>
    <message>
      <source>“%1” could not be opened (%2); check its permissions.</source>
      <translation>No se pudo abrir «%1» (%2); compruebe sus permisos.</translation>
    </message>
    <message>
      <source>“%1” could not be read (%2); check the disk and try again.</source>
      <translation>No se pudo leer «%1» (%2); compruebe el disco y vuelva a intentarlo.</translation>
    </message>
    <message>
      <source>“%1” could not be written (%2); choose another place or free some space.</source>
      <translation>No se pudo escribir «%1» (%2); elija otra ubicación o libere espacio.</translation>
    </message>
    <message>
      <source>“%1” does not exist; check the name and the folder.</source>
      <translation>«%1» no existe; compruebe el nombre y la carpeta.</translation>
    </message>
    <message>
      <source>“%1” does not fit the field: %2.</source>
      <translation>«%1» no encaja en el campo: %2.</translation>
    </message>
    <message>
      <source>“%1” has no open target for the new words; end the name in .docx, .html or .txt.</source>
      <translation>«%1» no tiene ningún destino abierto para las nuevas palabras; termine el nombre en .docx, .html o .txt.</translation>
    </message>
    <message>
      <source>“%1” has no page %2; its last is %3.</source>
      <translation>«%1» no tiene página %2; la última es la %3.</translation>
    </message>
    <message>
      <source>“%1” has no pages; leave out sections instead.</source>
      <translation>«%1» no tiene páginas; omita secciones en su lugar.</translation>
    </message>
    <message>
      <source>“%1” holds no term; give each its own line.</source>
      <translation>«%1» no contiene ningún término; escriba uno por línea.</translation>
    </message>
    <message>
      <source>“%1” holds only white space; choose a file with some text in it.</source>
      <translation>«%1» solo contiene espacios en blanco; elija un archivo que contenga texto.</translation>
    </message>
    <message>
      <source>“%1” is a DjVu or PostScript file, which cannot be read; convert it to PDF.</source>
      <translation>«%1» es un archivo DjVu o PostScript y no se puede leer; conviértalo a PDF.</translation>
    </message>
    <message>
      <source>“%1” is a Kindle book, which cannot be read; convert it to EPUB.</source>
      <translation>«%1» es un libro de Kindle y no se puede leer; conviértalo a EPUB.</translation>
    </message>
    <message>
      <source>“%1” is a Word document in the older DOC format, which cannot be read; save it as DOCX.</source>
      <translation>«%1» es un documento de Word en el antiguo formato DOC y no se puede leer; guárdelo como DOCX.</translation>
    </message>
    <message>
      <source>“%1” is a binary file, with NUL or other control bytes; choose a document or a text file. If it is text in UTF-16, set document.encoding to UTF-16LE or UTF-16BE.</source>
      <translation>«%1» es un archivo binario, con NUL u otros bytes de control; elija un documento o un archivo de texto. Si es texto en UTF-16, establezca document.encoding en UTF-16LE o UTF-16BE.</translation>
    </message>
    <message>
      <source>“%1” is a built-in preset; choose another name.</source>
      <translation>«%1» es un preajuste integrado; elija otro nombre.</translation>
    </message>
    <message>
      <source>“%1” is a file, but the results need a folder; name one.</source>
      <translation>«%1» es un archivo, pero los resultados necesitan una carpeta; indique una.</translation>
    </message>
    <message>
      <source>“%1” is a folder; choose a file in it.</source>
      <translation>«%1» es una carpeta; elija uno de sus archivos.</translation>
    </message>
    <message>
      <source>“%1” is a picture of a kind that cannot be read; if it shows a page, save it as PNG.</source>
      <translation>«%1» es una imagen de un tipo que no se puede leer; si muestra una página, guárdela como PNG.</translation>
    </message>
    <message>
      <source>“%1” is a presentation of a kind that cannot be read; save it as PPTX.</source>
      <translation>«%1» es una presentación de un tipo que no se puede leer; guárdela como PPTX.</translation>
    </message>
    <message>
      <source>“%1” is a source, which is never replaced; choose another name.</source>
      <translation>«%1» es un original, y los originales nunca se reemplazan; elija otro nombre.</translation>
    </message>
    <message>
      <source>“%1” is a spreadsheet of a kind that cannot be read; save it as XLSX.</source>
      <translation>«%1» es una hoja de cálculo de un tipo que no se puede leer; guárdela como XLSX.</translation>
    </message>
    <message>
      <source>“%1” is an RTF document, which cannot be read; save it as DOCX or ODT.</source>
      <translation>«%1» es un documento RTF y no se puede leer; guárdelo como DOCX u ODT.</translation>
    </message>
    <message>
      <source>“%1” is an archive, which cannot be read; unpack it and choose the files in it.</source>
      <translation>«%1» es un archivo comprimido y no se puede leer; descomprímalo y elija los archivos que contiene.</translation>
    </message>
    <message>
      <source>“%1” is an encrypted Office document, which cannot be read; save a copy without the password.</source>
      <translation>«%1» es un documento de Office cifrado y no se puede leer; guarde una copia sin contraseña.</translation>
    </message>
    <message>
      <source>“%1” is an older or encrypted Office document, which cannot be read; save it as DOCX or PDF.</source>
      <translation>«%1» es un documento de Office antiguo o cifrado y no se puede leer; guárdelo como DOCX o PDF.</translation>
    </message>
    <message>
      <source>“%1” is damaged or is not a GGUF model; get the file again.</source>
      <translation>«%1» está dañado o no es un modelo GGUF; obtenga de nuevo el archivo.</translation>
    </message>
    <message>
      <source>“%1” is damaged or is not a tokenizer.json, as %2; get the file again from the model’s publisher.</source>
      <translation>«%1» está dañado o no es un tokenizer.json, ya que %2; vuelva a obtener el archivo de quien publica el modelo.</translation>
    </message>
    <message>
      <source>“%1” is damaged, or is not what its name says (%2); get a new copy, or give it the right ending.</source>
      <translation>«%1» está dañado o no es lo que indica su nombre (%2); obtenga una copia nueva o póngale la extensión correcta.</translation>
    </message>
    <message>
      <source>“%1” is empty; choose a file with some text in it.</source>
      <translation>«%1» está vacío; elija un archivo que contenga texto.</translation>
    </message>
    <message>
      <source>“%1” is in the way: it is not an earlier result, or has been changed since; move it, or choose another folder.</source>
      <translation>«%1» ocupa ese lugar: no es un resultado anterior o se ha modificado desde entonces; muévalo o elija otra carpeta.</translation>
    </message>
    <message>
      <source>“%1” is larger than the limit of %2; check that it is the right file.</source>
      <translation>«%1» supera el límite de %2; compruebe que sea el archivo correcto.</translation>
    </message>
    <message>
      <source>“%1” is larger than the limit of %2; split it into smaller files.</source>
      <translation>«%1» supera el límite de %2; divídalo en archivos más pequeños.</translation>
    </message>
    <message>
      <source>“%1” is missing, unknown or has a bad value</source>
      <translation>«%1» falta, es desconocido o tiene un valor incorrecto</translation>
    </message>
    <message>
      <source>“%1” is no file that can be read; check %2.</source>
      <translation>«%1» no es un archivo legible; revise %2.</translation>
    </message>
    <message>
      <source>“%1” is no type of field; use one of: %2.</source>
      <translation>«%1» no es un tipo de campo; use uno de estos: %2.</translation>
    </message>
    <message>
      <source>“%1” is not UTF-8, and its encoding cannot be told from its text; name it in document.encoding, or save the file as UTF-8.</source>
      <translation>«%1» no es UTF-8 y su codificación no se puede deducir del texto; indíquela en document.encoding, o guarde el archivo como UTF-8.</translation>
    </message>
    <message>
      <source>“%1” is not a TMX file; export the memory as TMX.</source>
      <translation>«%1» no es un archivo TMX; exporte la memoria como TMX.</translation>
    </message>
    <message>
      <source>“%1” is not a list of pages; write one such as 1-4, 9.</source>
      <translation>«%1» no es una lista de páginas; escriba una como 1-4, 9.</translation>
    </message>
    <message>
      <source>“%1” is not a part of it</source>
      <translation>«%1» no forma parte de él</translation>
    </message>
    <message>
      <source>“%1” is not a priority; write a file’s name, = and a whole number.</source>
      <translation>«%1» no es una prioridad; escriba el nombre de un archivo, = y un número entero.</translation>
    </message>
    <message>
      <source>“%1” is not a reviewer’s table of this result; choose the DOCX file that was exported from it.</source>
      <translation>«%1» no es una tabla de revisión de este resultado; elija el archivo DOCX que se exportó de él.</translation>
    </message>
    <message>
      <source>“%1” is not a table of questions; its first row needs the columns “question” and “quote”, or “question” and “references”.</source>
      <translation>«%1» no es una tabla de preguntas; su primera fila necesita las columnas «question» y «quote», o «question» y «references».</translation>
    </message>
    <message>
      <source>“%1” is not offered; see “chunkwright-cli models --set model.provider=local”.</source>
      <translation>«%1» no se ofrece; consulte «chunkwright-cli models --set model.provider=local».</translation>
    </message>
    <message>
      <source>“%1” is not text; save the glossary as CSV.</source>
      <translation>«%1» no es texto; guarde el glosario como CSV.</translation>
    </message>
    <message>
      <source>“%1” is not valid %2 at line %3, so it is damaged, cut off or in another encoding; name that in document.encoding, or save the file again as UTF-8.</source>
      <translation>«%1» no es %2 válido en la línea %3, así que está dañado, truncado o en otra codificación; indíquela en document.encoding, o vuelva a guardar el archivo como UTF-8.</translation>
    </message>
    <message>
      <source>“%1” is not valid JSON: %2; correct the file and save it as UTF-8.</source>
      <translation>«%1» no es JSON válido: %2; corrija el archivo y guárdelo como UTF-8.</translation>
    </message>
    <message>
      <source>“%1” is not valid XML at line %2; export it again.</source>
      <translation>«%1» no es XML válido en la línea %2; expórtelo de nuevo.</translation>
    </message>
    <message>
      <source>“%1” is read by the run, and is never replaced; choose another name.</source>
      <translation>La ejecución lee «%1», que nunca se reemplaza; elija otro nombre.</translation>
    </message>
    <message>
      <source>“%1” is sound or video, which cannot be read; choose its transcript or subtitles.</source>
      <translation>«%1» es audio o video y no se puede leer; elija su transcripción o sus subtítulos.</translation>
    </message>
    <message>
      <source>“%1” is unpriced; set model.price.input and model.price.output to see its cost.</source>
      <translation>«%1» no tiene precio; defina model.price.input y model.price.output para ver su costo.</translation>
    </message>
    <message>
      <source>“%1” lacks the reasoning effort “%2”, and gets “%3”.</source>
      <translation>«%1» no tiene el esfuerzo de razonamiento «%2» y recibe «%3».</translation>
    </message>
    <message>
      <source>“%1” lies too deep within other files; save it on its own.</source>
      <translation>«%1» está demasiado dentro de otros archivos; guárdelo por separado.</translation>
    </message>
    <message>
      <source>“%1” makes vectors and no text; choose another model.</source>
      <translation>«%1» genera vectores y no texto; elija otro modelo.</translation>
    </message>
    <message>
      <source>“%1” needs about %2 of memory, and this computer has %3; choose a smaller model or context window.</source>
      <translation>«%1» necesita unos %2 de memoria y este equipo tiene %3; elija un modelo o una ventana de contexto menor.</translation>
    </message>
    <message>
      <source>“%1” no longer reads as it did when this session began; export in another format, or open the file and run it again.</source>
      <translation>«%1» ya no se lee igual que al empezar esta sesión; exporte en otro formato, o abra el archivo y vuelva a ejecutarlo.</translation>
    </message>
    <message>
      <source>“%1” or one of: %2</source>
      <translation>«%1» o uno de estos: %2</translation>
    </message>
    <message>
      <source>“%1” sets nothing; write it as key=value, such as chunking.size=2000.</source>
      <translation>«%1» no define nada; escríbalo como clave=valor; por ejemplo, chunking.size=2000.</translation>
    </message>
    <message>
      <source>“%1” takes no reasoning effort.</source>
      <translation>«%1» no admite esfuerzo de razonamiento.</translation>
    </message>
    <message>
      <source>“%1” uses %2, which cannot be counted exactly here; choose a byte-level BPE tokenizer such as that of Llama 3, Qwen or SmolLM2, or unset model.tokenizer for an estimate.</source>
      <translation>«%1» usa %2, lo que impide un recuento exacto aquí; elija un tokenizador BPE de nivel de bytes, como el de Llama 3, Qwen o SmolLM2, o deje model.tokenizer sin definir para obtener una estimación.</translation>
    </message>
    <message>
      <source>“%1” was left untranslated.</source>
      <translation>«%1» quedó sin traducir.</translation>
    </message>
    <message>
      <source>“%1” was read as %2; if that is wrong, set document.encoding.</source>
      <translation>«%1» se leyó como %2; si no es correcto, defina document.encoding.</translation>
    </message>
    <message>
      <source>“%1” was rewritten rather than corrected.</source>
      <translation>«%1» se reescribió en lugar de corregirse.</translation>
    </message>
    <message>
      <source>“%2” for “%1”</source>
      <translation>«%2» para «%1»</translation>
    </message>
    <message>
      <source>“chunked_enabled” must be true or false.</source>
      <translation>«chunked_enabled» debe ser true o false.</translation>
    </message>
    <message>
      <source>“chunkwright-cli COMMAND --help” lists a command’s options.</source>
      <translation>«chunkwright-cli COMANDO --help» enumera las opciones de un comando.</translation>
    </message>
    <message>
      <source>“document” or “record”: what has a row in an extracted table.</source>
      <translation>«document» o «record»: a qué corresponde cada fila de una tabla extraída.</translation>
    </message>
    <message>
      <source>“messages” must be a list of objects with a role and content.</source>
      <translation>«messages» debe ser una lista de objetos con role y content.</translation>
    </message>
    <message>
      <source>“quick” takes them from the text at no cost, “same” has the run’s model write them, and any other value names a model of the same provider.</source>
      <translation>«quick» toma los resúmenes del texto sin costo, «same» los encarga al modelo de la ejecución y cualquier otro valor designa un modelo del mismo proveedor.</translation>
    </message>
    <message>
      <source>“serve” asks any further client to try again.</source>
      <translation>«serve» pide a los demás clientes que vuelvan a intentarlo.</translation>
    </message>
    <message>
      <source>“serve” refuses a larger body.</source>
      <translation>«serve» rechaza un cuerpo más grande.</translation>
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
      <translation>Eliminar…</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Descargar</translation>
    </message>
    <message>
      <source>Downloaded</source>
      <translation>Descargado</translation>
    </message>
    <message>
      <source>Good for</source>
      <translation>Sirve para</translation>
    </message>
    <message>
      <source>It needs no key, costs nothing, and your documents stay on this computer. A hosted model is faster and makes fewer mistakes.</source>
      <translation>No necesita clave, no cuesta nada y sus documentos no salen de este equipo. Un modelo alojado es más rápido y comete menos errores.</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelos</translation>
    </message>
    <message>
      <source>Models (*.gguf)</source>
      <translation>Modelos (*.gguf)</translation>
    </message>
    <message>
      <source>RAM</source>
      <translation>RAM</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <source>Use a GGUF file…</source>
      <translation>Usar un archivo GGUF…</translation>
    </message>
    <message>
      <source>about %1</source>
      <translation>aprox. %1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::AnswerSheet</name>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Original</translation>
    </message>
    <message>
      <source>The notes that it was made of</source>
      <translation>Las notas de las que se hizo</translation>
    </message>
    <message>
      <source>Your text is stored, and stays when the document is run again.</source>
      <translation>Su texto se guarda y se conserva al volver a ejecutar el documento.</translation>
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
      <translation>Comprobar una traducción</translation>
    </message>
    <message>
      <source>Choose both files. They are compared sentence by sentence, and no model is asked.</source>
      <translation>Elija ambos archivos. Se comparan frase por frase, sin consultar a ningún modelo.</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>Elegir…</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Comparar</translation>
    </message>
    <message>
      <source>Comparing…</source>
      <translation>Comparando…</translation>
    </message>
    <message>
      <source>Export an HTML report</source>
      <translation>Exportar un informe HTML</translation>
    </message>
    <message>
      <source>Export an HTML report…</source>
      <translation>Exportar un informe HTML…</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>Hallazgo</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Hallazgos</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Lugar</translation>
    </message>
    <message>
      <source>Save as a memory</source>
      <translation>Guardar como memoria</translation>
    </message>
    <message>
      <source>Save as a memory…</source>
      <translation>Guardar como memoria…</translation>
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation>Se guardó en %1.</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Original</translation>
    </message>
    <message>
      <source>Translation</source>
      <translation>Traducción</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Banner</name>
    <message>
      <source>Dismiss</source>
      <translation>Descartar</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::BriefSheet</name>
    <message>
      <source>Apply</source>
      <translation>Aplicar</translation>
    </message>
    <message>
      <source>Brief</source>
      <translation>Pautas</translation>
    </message>
    <message>
      <source>Have the model propose one from a sample</source>
      <translation>Que el modelo las proponga a partir de una muestra</translation>
    </message>
    <message>
      <source>It goes with every chunk, so that chunks which run at the same time decide alike. After a change, all of them are asked for again.</source>
      <translation>Acompañan a cada fragmento, para que los que se ejecutan a la vez decidan igual. Tras un cambio, se piden todos de nuevo.</translation>
    </message>
    <message>
      <source>Look it over before you apply it.</source>
      <translation>Revíselas antes de aplicarlas.</translation>
    </message>
    <message>
      <source>Open a document and connect a model first.</source>
      <translation>Primero abra un documento y conecte un modelo.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Detener</translation>
    </message>
    <message>
      <source>The subject, the register, the form of address and the names.</source>
      <translation>El tema, el registro, el tratamiento y los nombres.</translation>
    </message>
    <message>
      <source>There is no key for %1; connect the model first.</source>
      <translation>No hay clave para %1; conecte primero el modelo.</translation>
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
        <numerusform>%Ln cambio pendiente</numerusform>
        <numerusform>%Ln cambios pendientes</numerusform>
      </translation>
    </message>
    <message>
      <source>Accept all</source>
      <translation>Aceptar todos</translation>
    </message>
    <message>
      <source>Capitals</source>
      <translation>Mayúsculas</translation>
    </message>
    <message>
      <source>Every change in this document</source>
      <translation>Todos los cambios de este documento</translation>
    </message>
    <message>
      <source>Formatting</source>
      <translation>Formato</translation>
    </message>
    <message>
      <source>No change is open</source>
      <translation>No hay cambios pendientes</translation>
    </message>
    <message>
      <source>Punctuation</source>
      <translation>Puntuación</translation>
    </message>
    <message>
      <source>Reject all</source>
      <translation>Rechazar todos</translation>
    </message>
    <message>
      <source>Spelling</source>
      <translation>Ortografía</translation>
    </message>
    <message>
      <source>White space</source>
      <translation>Espacios</translation>
    </message>
    <message>
      <source>Wording</source>
      <translation>Redacción</translation>
    </message>
    <message>
      <source>acceptance</source>
      <translation>aceptación</translation>
    </message>
    <message>
      <source>rejection</source>
      <translation>rechazo</translation>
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
      <translation>El estado de cada fragmento</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChunkSummary</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 de %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s)</source>
      <translation>
        <numerusform>%Ln fragmento</numerusform>
        <numerusform>%Ln fragmentos</numerusform>
      </translation>
    </message>
    <message>
      <source>Chunk sizes</source>
      <translation>Tamaños</translation>
    </message>
    <message>
      <source>Chunk sizes in tokens</source>
      <translation>Tamaño de los fragmentos en tokens</translation>
    </message>
    <message>
      <source>Chunks</source>
      <translation>Fragmentos</translation>
    </message>
    <message>
      <source>Covered</source>
      <translation>Cobertura</translation>
    </message>
    <message>
      <source>Mean fill</source>
      <translation>Llenado medio</translation>
    </message>
    <message>
      <source>Natural cuts</source>
      <translation>Cortes naturales</translation>
    </message>
    <message>
      <source>No chunks yet</source>
      <translation>Aún no hay fragmentos</translation>
    </message>
    <message>
      <source>Over limit</source>
      <translation>Excedidos</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <source>Word, forced</source>
      <translation>Palabra, forzado</translation>
    </message>
    <message>
      <source>largest, in tokens</source>
      <translation>el mayor, en tokens</translation>
    </message>
    <message>
      <source>limit %1 tokens</source>
      <translation>límite: %1 tokens</translation>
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
      <translation>%1, forzado</translation>
    </message>
    <message>
      <source>Ends at</source>
      <translation>Termina en</translation>
    </message>
    <message>
      <source>Section</source>
      <translation>Sección</translation>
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
      <translation>Actual</translation>
    </message>
    <message>
      <source>No chunks yet</source>
      <translation>Aún no hay fragmentos</translation>
    </message>
    <message>
      <source>Pinned</source>
      <translation>Fijado</translation>
    </message>
    <message>
      <source>The document and its chunks</source>
      <translation>El documento y sus fragmentos</translation>
    </message>
    <message>
      <source>The document under the pinned settings</source>
      <translation>El documento con los ajustes fijados</translation>
    </message>
    <message>
      <source>clearing of the cuts</source>
      <translation>borrado de los cortes</translation>
    </message>
    <message>
      <source>joining of two chunks</source>
      <translation>unión de dos fragmentos</translation>
    </message>
    <message>
      <source>move of a cut</source>
      <translation>desplazamiento de un corte</translation>
    </message>
    <message>
      <source>new cut</source>
      <translation>nuevo corte</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Commands</name>
    <message>
      <source>&amp;About Chunkwright</source>
      <translation>&amp;Acerca de Chunkwright</translation>
    </message>
    <message>
      <source>&amp;Accept</source>
      <translation>&amp;Aceptar</translation>
    </message>
    <message>
      <source>&amp;Accept as it is</source>
      <translation>&amp;Aceptar tal cual</translation>
    </message>
    <message>
      <source>&amp;Brief…</source>
      <translation>Pau&amp;tas…</translation>
    </message>
    <message>
      <source>&amp;Cancel</source>
      <translation>&amp;Cancelar</translation>
    </message>
    <message>
      <source>&amp;Check a translation</source>
      <translation>&amp;Comprobar una traducción</translation>
    </message>
    <message>
      <source>&amp;Chunks</source>
      <translation>&amp;Fragmentos</translation>
    </message>
    <message>
      <source>&amp;Close the document</source>
      <translation>Ce&amp;rrar el documento</translation>
    </message>
    <message>
      <source>&amp;Connect a model…</source>
      <translation>&amp;Conectar un modelo…</translation>
    </message>
    <message>
      <source>&amp;Discard my changes…</source>
      <translation>&amp;Descartar mis cambios…</translation>
    </message>
    <message>
      <source>&amp;Edit the result…</source>
      <translation>&amp;Editar el resultado…</translation>
    </message>
    <message>
      <source>&amp;End this chunk here</source>
      <translation>&amp;Terminar este fragmento aquí</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>E&amp;xportar…</translation>
    </message>
    <message>
      <source>&amp;Fields to extract…</source>
      <translation>Cam&amp;pos que extraer…</translation>
    </message>
    <message>
      <source>&amp;Find…</source>
      <translation>&amp;Buscar…</translation>
    </message>
    <message>
      <source>&amp;Glossary…</source>
      <translation>&amp;Glosario…</translation>
    </message>
    <message>
      <source>&amp;Import…</source>
      <translation>&amp;Importar…</translation>
    </message>
    <message>
      <source>&amp;Join with the next chunk</source>
      <translation>&amp;Unir con el fragmento siguiente</translation>
    </message>
    <message>
      <source>&amp;Next change</source>
      <translation>Cambio &amp;siguiente</translation>
    </message>
    <message>
      <source>&amp;Next chunk</source>
      <translation>Fragmento &amp;siguiente</translation>
    </message>
    <message>
      <source>&amp;Next flag</source>
      <translation>Señalado &amp;siguiente</translation>
    </message>
    <message>
      <source>&amp;Open documents…</source>
      <translation>&amp;Abrir documentos…</translation>
    </message>
    <message>
      <source>&amp;Paste as a document</source>
      <translation>&amp;Pegar como documento</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Pausar</translation>
    </message>
    <message>
      <source>&amp;Previous change</source>
      <translation>Cambio an&amp;terior</translation>
    </message>
    <message>
      <source>&amp;Previous chunk</source>
      <translation>Fragmento &amp;anterior</translation>
    </message>
    <message>
      <source>&amp;Previous flag</source>
      <translation>Señalado a&amp;nterior</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Salir</translation>
    </message>
    <message>
      <source>&amp;Reject</source>
      <translation>&amp;Rechazar</translation>
    </message>
    <message>
      <source>&amp;Reset all</source>
      <translation>&amp;Restablecer todo</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>&amp;Ejecutar</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <comment>the view of a run</comment>
      <translation>&amp;Ejecución</translation>
    </message>
    <message>
      <source>&amp;Run this chunk again</source>
      <translation>&amp;Volver a ejecutar este fragmento</translation>
    </message>
    <message>
      <source>&amp;Save as a preset…</source>
      <translation>Gu&amp;ardar como preajuste…</translation>
    </message>
    <message>
      <source>&amp;Settings</source>
      <translation>A&amp;justes</translation>
    </message>
    <message>
      <source>&amp;Split and run again</source>
      <translation>&amp;Dividir y volver a ejecutar</translation>
    </message>
    <message>
      <source>&amp;Summarise an essay</source>
      <translation>&amp;Resumir un ensayo</translation>
    </message>
    <message>
      <source>&amp;Try this chunk</source>
      <translation>Pro&amp;bar este fragmento</translation>
    </message>
    <message>
      <source>&amp;What was read…</source>
      <translation>&amp;Qué se leyó…</translation>
    </message>
    <message>
      <source>&amp;Write the sections</source>
      <translation>Escribir las &amp;secciones</translation>
    </message>
    <message>
      <source>Add a ter&amp;m…</source>
      <translation>Añadir un tér&amp;mino…</translation>
    </message>
    <message>
      <source>Add a test &amp;question for the selection…</source>
      <translation>Añadir una pre&amp;gunta de prueba para la selección…</translation>
    </message>
    <message>
      <source>As &amp;CSV…</source>
      <translation>Como &amp;CSV…</translation>
    </message>
    <message>
      <source>As &amp;JSON Lines…</source>
      <translation>Como &amp;JSON Lines…</translation>
    </message>
    <message>
      <source>As JSON Lines with &amp;vectors…</source>
      <translation>Como JSON Lines con &amp;vectores…</translation>
    </message>
    <message>
      <source>As a &amp;folder of files…</source>
      <translation>Como carpeta de &amp;archivos…</translation>
    </message>
    <message>
      <source>Ask a&amp;gain with a note…</source>
      <translation>Pedir de nue&amp;vo con una nota…</translation>
    </message>
    <message>
      <source>Ask again for the col&amp;umn…</source>
      <translation>Pedir de nuevo la col&amp;umna…</translation>
    </message>
    <message>
      <source>C&amp;lear the cuts made by hand</source>
      <translation>Borrar los cortes &amp;manuales</translation>
    </message>
    <message>
      <source>C&amp;onfirm and go on</source>
      <translation>Con&amp;firmar y seguir</translation>
    </message>
    <message>
      <source>Check a trans&amp;lation…</source>
      <translation>Comprobar una &amp;traducción…</translation>
    </message>
    <message>
      <source>Close &amp;all</source>
      <translation>Cerrar &amp;todos</translation>
    </message>
    <message>
      <source>Collect &amp;later</source>
      <translation>Recoger &amp;más tarde</translation>
    </message>
    <message>
      <source>Copy as co&amp;mmand</source>
      <translation>Copiar como co&amp;mando</translation>
    </message>
    <message>
      <source>Cut &amp;here</source>
      <translation>Cortar a&amp;quí</translation>
    </message>
    <message>
      <source>Export a PDF on new pa&amp;ges</source>
      <translation>Exportar un PDF en pá&amp;ginas nuevas</translation>
    </message>
    <message>
      <source>Export a table for a re&amp;viewer…</source>
      <translation>Exportar una tabla para un re&amp;visor…</translation>
    </message>
    <message>
      <source>Export a translation &amp;memory…</source>
      <translation>Exportar una &amp;memoria de traducción…</translation>
    </message>
    <message>
      <source>Export an &amp;HTML report…</source>
      <translation>Exportar un informe &amp;HTML…</translation>
    </message>
    <message>
      <source>Export rewrites &amp;bilingually</source>
      <translation>Exportar reescrituras &amp;bilingües</translation>
    </message>
    <message>
      <source>Export with &amp;tracked changes</source>
      <translation>Exportar co&amp;n control de cambios</translation>
    </message>
    <message>
      <source>Find &amp;next</source>
      <translation>Buscar &amp;siguiente</translation>
    </message>
    <message>
      <source>Find pre&amp;vious</source>
      <translation>Buscar &amp;anterior</translation>
    </message>
    <message>
      <source>Memor&amp;y…</source>
      <translation>Mem&amp;oria…</translation>
    </message>
    <message>
      <source>Open a &amp;folder…</source>
      <translation>Abrir una &amp;carpeta…</translation>
    </message>
    <message>
      <source>Open the &amp;sample</source>
      <translation>Abrir el &amp;ejemplo</translation>
    </message>
    <message>
      <source>Pick an a&amp;ttempt…</source>
      <translation>Elegir un &amp;intento…</translation>
    </message>
    <message>
      <source>Pin to c&amp;ompare</source>
      <translation>&amp;Fijar para comparar</translation>
    </message>
    <message>
      <source>Plan the &amp;outline</source>
      <translation>P&amp;lanificar el índice</translation>
    </message>
    <message>
      <source>R&amp;esult</source>
      <translation>&amp;Resultado</translation>
    </message>
    <message>
      <source>Re&amp;place in the result…</source>
      <translation>Reempla&amp;zar en el resultado…</translation>
    </message>
    <message>
      <source>Res&amp;ume</source>
      <translation>&amp;Reanudar</translation>
    </message>
    <message>
      <source>Retr&amp;ieval</source>
      <translation>Rec&amp;uperación</translation>
    </message>
    <message>
      <source>Retry the &amp;failed</source>
      <translation>Reintentar los &amp;fallidos</translation>
    </message>
    <message>
      <source>Run &amp;again…</source>
      <translation>&amp;Volver a ejecutar…</translation>
    </message>
    <message>
      <source>Run this document fi&amp;rst</source>
      <translation>Ejecutar este documento &amp;primero</translation>
    </message>
    <message>
      <source>Run with &amp;changes…</source>
      <translation>Ejecutar con &amp;cambios…</translation>
    </message>
    <message>
      <source>Score chunk se&amp;ttings</source>
      <translation>&amp;Puntuar los fragmentos</translation>
    </message>
    <message>
      <source>Show the e&amp;xact prompt</source>
      <translation>Mostrar el prompt e&amp;xacto</translation>
    </message>
    <message>
      <source>Side&amp;bar</source>
      <translation>&amp;Barra lateral</translation>
    </message>
    <message>
      <source>T&amp;oken boundaries</source>
      <translation>Separaciones de t&amp;okens</translation>
    </message>
    <message>
      <source>Take back a rev&amp;iewer’s table…</source>
      <translation>&amp;Incorporar la tabla de un revisor…</translation>
    </message>
    <message>
      <source>The pa&amp;ges of a PDF</source>
      <translation>Las pá&amp;ginas de un PDF</translation>
    </message>
    <message>
      <source>Write a &amp;long answer</source>
      <translation>Escribir respuesta &amp;larga</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ComparisonHeader</name>
    <message>
      <source>%1 forced</source>
      <translation>forzados: %1</translation>
    </message>
    <message>
      <source>%1 full</source>
      <translation>llenado: %1</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s)</source>
      <translation>
        <numerusform>%Ln fragmento</numerusform>
        <numerusform>%Ln fragmentos</numerusform>
      </translation>
    </message>
    <message>
      <source>The same settings so far</source>
      <translation>Por ahora, los mismos ajustes</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ConnectionDialog</name>
    <message>
      <source>&amp;Address</source>
      <translation>&amp;Dirección</translation>
    </message>
    <message>
      <source>&amp;Key</source>
      <translation>&amp;Clave</translation>
    </message>
    <message>
      <source>&amp;Model</source>
      <translation>&amp;Modelo</translation>
    </message>
    <message>
      <source>&amp;Provider</source>
      <translation>&amp;Proveedor</translation>
    </message>
    <message>
      <source>A key is known; paste another to replace it</source>
      <translation>Ya hay una clave; pegue otra para reemplazarla</translation>
    </message>
    <message>
      <source>A running server</source>
      <translation>Un servidor en marcha</translation>
    </message>
    <message>
      <source>Another server compatible with OpenAI</source>
      <translation>Otro servidor compatible con OpenAI</translation>
    </message>
    <message>
      <source>Asking %1 for its models…</source>
      <translation>Consultando los modelos de %1…</translation>
    </message>
    <message>
      <source>Built in: echo, a dry run</source>
      <translation>Integrado: eco, una simulación</translation>
    </message>
    <message>
      <source>Built in: offline summariser</source>
      <translation>Integrado: resumidor sin conexión</translation>
    </message>
    <message>
      <source>Connect a model</source>
      <translation>Conectar un modelo</translation>
    </message>
    <message>
      <source>Context</source>
      <translation>Contexto</translation>
    </message>
    <message>
      <source>Fetches LiteLLM’s public table from %1.</source>
      <translation>Obtiene de %1 la tabla pública de LiteLLM.</translation>
    </message>
    <message>
      <source>Fetching the prices…</source>
      <translation>Obteniendo los precios…</translation>
    </message>
    <message>
      <source>Forget the key</source>
      <translation>Olvidar la clave</translation>
    </message>
    <message>
      <source>Found %1.</source>
      <translation>Se encontró: %1.</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>Entrada</translation>
    </message>
    <message>
      <source>It works: the answer came in %1.</source>
      <translation>Funciona: la respuesta llegó en %1.</translation>
    </message>
    <message>
      <source>List models</source>
      <translation>Listar modelos</translation>
    </message>
    <message>
      <source>Look for local servers</source>
      <translation>Buscar servidores locales</translation>
    </message>
    <message>
      <source>Looking on this computer…</source>
      <translation>Buscando en este equipo…</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelos</translation>
    </message>
    <message>
      <source>No keychain took the key, so it is kept in memory only until you quit.</source>
      <translation>Ningún llavero aceptó la clave, por lo que solo se conserva en memoria hasta que salga.</translation>
    </message>
    <message>
      <source>No model is chosen; pick one from the list, or type its name.</source>
      <translation>No se ha elegido un modelo; elija uno de la lista o escriba su nombre.</translation>
    </message>
    <message>
      <source>No server answered on this computer; start Ollama, LM Studio, vLLM or llama.cpp, and look again.</source>
      <translation>Ningún servidor respondió en este equipo; inicie Ollama, LM Studio, vLLM o llama.cpp y vuelva a buscar.</translation>
    </message>
    <message>
      <source>On this computer</source>
      <translation>En este equipo</translation>
    </message>
    <message>
      <source>Only if the server asks for one</source>
      <translation>Solo si el servidor la pide</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>Salida</translation>
    </message>
    <message>
      <source>Paste your API key</source>
      <translation>Pegue su clave de API</translation>
    </message>
    <message>
      <source>Press Download first; you can go on working while it comes.</source>
      <translation>Pulse primero Descargar; puede seguir trabajando mientras tanto.</translation>
    </message>
    <message>
      <source>Prices are in US dollars for a million tokens.</source>
      <translation>Los precios están en dólares estadounidenses por millón de tokens.</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>Probar</translation>
    </message>
    <message>
      <source>Testing %1…</source>
      <translation>Probando %1…</translation>
    </message>
    <message>
      <source>The prices are up to date.</source>
      <translation>Los precios están al día.</translation>
    </message>
    <message>
      <source>The server has no address yet; enter one that ends in /v1.</source>
      <translation>El servidor aún no tiene dirección; introduzca una que termine en /v1.</translation>
    </message>
    <message numerus="yes">
      <source>The server lists %Ln model(s).</source>
      <translation>
        <numerusform>El servidor ofrece %Ln modelo.</numerusform>
        <numerusform>El servidor ofrece %Ln modelos.</numerusform>
      </translation>
    </message>
    <message>
      <source>The stored key is gone. One in an environment variable is still used.</source>
      <translation>Se borró la clave guardada. Si hay una en una variable de entorno, se sigue usando.</translation>
    </message>
    <message>
      <source>Update the prices</source>
      <translation>Actualizar los precios</translation>
    </message>
    <message>
      <source>Use this model</source>
      <translation>Usar este modelo</translation>
    </message>
    <message>
      <source>With an API key</source>
      <translation>Con una clave de API</translation>
    </message>
    <message>
      <source>Workspace, if the key spans several</source>
      <translation>Espacio de trabajo, si la clave tiene varios</translation>
    </message>
    <message>
      <source>change of model</source>
      <translation>cambio de modelo</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::CostPlot</name>
    <message>
      <source>%1 after %2</source>
      <translation>%1 tras %2</translation>
    </message>
    <message>
      <source>%1 projected after %2</source>
      <translation>previsión: %1 tras %2</translation>
    </message>
    <message>
      <source>budget</source>
      <translation>presupuesto</translation>
    </message>
    <message>
      <source>projected</source>
      <translation>previsión</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::CurrentProject</name>
    <message>
      <source>leaving of the project</source>
      <translation>salida del proyecto</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Desk</name>
    <message>
      <source>All units</source>
      <translation>Todas las unidades</translation>
    </message>
    <message>
      <source>Ask again for this unit</source>
      <translation>Pedir de nuevo esta unidad</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>Editadas</translation>
    </message>
    <message>
      <source>Flagged</source>
      <translation>Señalado</translation>
    </message>
    <message>
      <source>Gathering the units…</source>
      <translation>Reuniendo las unidades…</translation>
    </message>
    <message>
      <source>No unit to show.</source>
      <translation>No hay unidades que mostrar.</translation>
    </message>
    <message>
      <source>Only this unit is sent, with its present text and your note. That text stays among its versions.</source>
      <translation>Solo se envía esta unidad, con su texto actual y su nota. Ese texto queda entre sus versiones.</translation>
    </message>
    <message>
      <source>This unit has no words for a model; type in it instead.</source>
      <translation>Esta unidad no tiene palabras para un modelo; escriba en ella directamente.</translation>
    </message>
    <message>
      <source>Unreviewed</source>
      <translation>Sin revisar</translation>
    </message>
    <message>
      <source>Which units are shown</source>
      <translation>Qué unidades se muestran</translation>
    </message>
    <message>
      <source>Words: %1 → %2 · %3% reviewed</source>
      <translation>Palabras: %1 → %2 · %3 % revisado</translation>
    </message>
    <message>
      <source>change of version</source>
      <translation>cambio de versión</translation>
    </message>
    <message>
      <source>confirmation</source>
      <translation>confirmación</translation>
    </message>
    <message>
      <source>typing</source>
      <translation>escritura</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::DeskModel</name>
    <message>
      <source>Being answered…</source>
      <translation>Respondiendo…</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>Confirmada</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>Editadas</translation>
    </message>
    <message>
      <source>Flagged</source>
      <translation>Señalado</translation>
    </message>
    <message>
      <source>From the memory</source>
      <translation>De la memoria</translation>
    </message>
    <message>
      <source>No answer yet.</source>
      <translation>Aún no hay respuesta.</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Original</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::DeskTable</name>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Original</translation>
    </message>
    <message>
      <source>Source and result</source>
      <translation>Original y resultado</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::DocumentView</name>
    <message>
      <source>%1 cut</source>
      <translation>corte: %1</translation>
    </message>
    <message>
      <source>%1 tok</source>
      <translation>%1 tok</translation>
    </message>
    <message>
      <source>Chunk %1 of %2</source>
      <translation>Fragmento %1 de %2</translation>
    </message>
    <message>
      <source>forced cut: %1</source>
      <translation>corte forzado: %1</translation>
    </message>
    <message>
      <source>overlap</source>
      <translation>solape</translation>
    </message>
    <message>
      <source>text left out here</source>
      <translation>texto omitido aquí</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Exports</name>
    <message numerus="yes">
      <source>%Ln file(s) could not be read in full. The export will say what is missing.</source>
      <translation>
        <numerusform>%Ln archivo no se pudo leer por completo. La exportación indicará lo que falta.</numerusform>
        <numerusform>%Ln archivos no se pudieron leer por completo. La exportación indicará lo que falta.</numerusform>
      </translation>
    </message>
    <message>
      <source>Choose a folder for the results</source>
      <translation>Elegir una carpeta para los resultados</translation>
    </message>
    <message>
      <source>Choose a folder for the tables</source>
      <translation>Elija una carpeta para las tablas</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>Elegir carpeta…</translation>
    </message>
    <message>
      <source>Choose an empty folder for the chunks</source>
      <translation>Elegir una carpeta vacía para los fragmentos</translation>
    </message>
    <message>
      <source>Excel workbook (*.xlsx)</source>
      <translation>Libro de Excel (*.xlsx)</translation>
    </message>
    <message>
      <source>Export a table for a reviewer</source>
      <translation>Exportar una tabla para un revisor</translation>
    </message>
    <message>
      <source>Export a translation memory</source>
      <translation>Exportar una memoria de traducción</translation>
    </message>
    <message>
      <source>Export an HTML report</source>
      <translation>Exportar un informe HTML</translation>
    </message>
    <message>
      <source>Export the chunks</source>
      <translation>Exportar los fragmentos</translation>
    </message>
    <message>
      <source>Export the result</source>
      <translation>Exportar el resultado</translation>
    </message>
    <message>
      <source>Export the results</source>
      <translation>Exportar los resultados</translation>
    </message>
    <message>
      <source>Export with gaps</source>
      <translation>Exportar con lagunas</translation>
    </message>
    <message>
      <source>Get the vectors</source>
      <translation>Obtener los vectores</translation>
    </message>
    <message>
      <source>Get the vectors?</source>
      <translation>¿Obtener los vectores?</translation>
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
      <translation>No se ha escrito ninguna sección. El archivo lo indicará.</translation>
    </message>
    <message>
      <source>PDF (*.pdf)</source>
      <translation>PDF (*.pdf)</translation>
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation>Se guardó en %1.</translation>
    </message>
    <message>
      <source>Table (*.csv)</source>
      <translation>Tabla (*.csv)</translation>
    </message>
    <message>
      <source>Take back a reviewer’s table</source>
      <translation>Incorporar la tabla de un revisor</translation>
    </message>
    <message>
      <source>Text (*.txt)</source>
      <translation>Texto (*.txt)</translation>
    </message>
    <message numerus="yes">
      <source>The answer is missing for %Ln chunk(s). Each gap will be marked in the file.</source>
      <translation>
        <numerusform>Falta la respuesta de %Ln fragmento. La laguna se marcará en el archivo.</numerusform>
        <numerusform>Falta la respuesta de %Ln fragmentos. Cada laguna se marcará en el archivo.</numerusform>
      </translation>
    </message>
    <message>
      <source>The notes have not been merged into one summary. The file will say so.</source>
      <translation>Las notas no se han fusionado en un solo resumen. El archivo lo indicará.</translation>
    </message>
    <message>
      <source>The result is not complete</source>
      <translation>El resultado no está completo</translation>
    </message>
    <message>
      <source>Web page (*.html)</source>
      <translation>Página web (*.html)</translation>
    </message>
    <message>
      <source>Word document (*.docx)</source>
      <translation>Documento de Word (*.docx)</translation>
    </message>
    <message>
      <source>import of a reviewer’s table</source>
      <translation>importación de la tabla de un revisor</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::FieldsSheet</name>
    <message>
      <source>Apply</source>
      <translation>Aplicar</translation>
    </message>
    <message>
      <source>Each field becomes a column. Every value comes with a quote, which is looked for in the document.</source>
      <translation>Cada campo pasa a ser una columna. Cada valor lleva una cita, que se busca en el documento.</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>Campo</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>Campos</translation>
    </message>
    <message>
      <source>How the fields are given</source>
      <translation>Cómo se indican los campos</translation>
    </message>
    <message>
      <source>JSON Schema</source>
      <translation>JSON Schema</translation>
    </message>
    <message>
      <source>List</source>
      <translation>Lista</translation>
    </message>
    <message>
      <source>The schema of one record. Its “properties” become the columns.</source>
      <translation>El esquema de un registro. Sus «properties» pasan a ser las columnas.</translation>
    </message>
    <message>
      <source>This schema cannot be shown as a list; change it here, or clear it.</source>
      <translation>Este esquema no se puede mostrar como lista; cámbielo aquí o bórrelo.</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <source>What it means</source>
      <translation>Qué significa</translation>
    </message>
    <message>
      <source>What to extract</source>
      <translation>Qué extraer</translation>
    </message>
    <message>
      <source>change of fields</source>
      <translation>cambio de campos</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::FindBar</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 de %2</translation>
    </message>
    <message>
      <source>%1 of the first %2</source>
      <translation>%1 de las primeras %2</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <source>Find in the document</source>
      <translation>Buscar en el documento</translation>
    </message>
    <message>
      <source>Next match</source>
      <translation>Coincidencia siguiente</translation>
    </message>
    <message>
      <source>No match</source>
      <translation>Sin coincidencias</translation>
    </message>
    <message>
      <source>Previous match</source>
      <translation>Coincidencia anterior</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::FollowUpBar</name>
    <message>
      <source>Ask</source>
      <translation>Preguntar</translation>
    </message>
    <message>
      <source>Ask a follow-up question, which builds on this one</source>
      <translation>Haga otra pregunta basada en esta</translation>
    </message>
    <message>
      <source>Follow-up question</source>
      <translation>Repregunta</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::GlossarySheet</name>
    <message numerus="yes">
      <source>Added %Ln term(s).</source>
      <translation>
        <numerusform>Se añadió %Ln término.</numerusform>
        <numerusform>Se añadieron %Ln términos.</numerusform>
      </translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Todos los archivos (*)</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Aplicar</translation>
    </message>
    <message>
      <source>Each chunk is sent the terms that it has, and its answer is checked for them. When you change a term, only those chunks run again. With nothing to write, a term stays as it is. For two senses, list a term twice, each with a note that says when it applies.</source>
      <translation>A cada fragmento se le envían los términos que contiene, y se comprueba que su respuesta los use. Al cambiar un término, solo se ejecutan de nuevo esos fragmentos. Sin nada que escribir, el término queda como está. Para dos sentidos, ponga el término dos veces, cada una con una nota que diga cuándo se aplica.</translation>
    </message>
    <message>
      <source>Export CSV…</source>
      <translation>Exportar CSV…</translation>
    </message>
    <message>
      <source>Export the glossary</source>
      <translation>Exportar el glosario</translation>
    </message>
    <message>
      <source>Glossaries (*.csv *.tsv *.txt *.tbx)</source>
      <translation>Glosarios (*.csv *.tsv *.txt *.tbx)</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>Glosario</translation>
    </message>
    <message>
      <source>Have the model propose terms</source>
      <translation>Pedir términos al modelo</translation>
    </message>
    <message>
      <source>Have the model propose terms, for about %1</source>
      <translation>Pedir términos al modelo, por aprox. %1</translation>
    </message>
    <message>
      <source>Import CSV or TBX…</source>
      <translation>Importar CSV o TBX…</translation>
    </message>
    <message>
      <source>Import a glossary</source>
      <translation>Importar un glosario</translation>
    </message>
    <message>
      <source>Note, such as a gender</source>
      <translation>Nota, como el género</translation>
    </message>
    <message>
      <source>Open a document and connect a model first.</source>
      <translation>Primero abra un documento y conecte un modelo.</translation>
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation>Se guardó en %1.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Detener</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>Término</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>Términos</translation>
    </message>
    <message>
      <source>The file has no term for %1.</source>
      <translation>El archivo no tiene términos para %1.</translation>
    </message>
    <message numerus="yes">
      <source>The model has proposed %Ln new term(s). Look them over before you apply them.</source>
      <translation>
        <numerusform>El modelo propuso %Ln término nuevo. Revíselo antes de aplicarlo.</numerusform>
        <numerusform>El modelo propuso %Ln términos nuevos. Revíselos antes de aplicarlos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The model has read %1 of %Ln chunk(s)…</source>
      <translation>
        <numerusform>El modelo ha leído %1 de %Ln fragmento…</numerusform>
        <numerusform>El modelo ha leído %1 de %Ln fragmentos…</numerusform>
      </translation>
    </message>
    <message>
      <source>There is no key for %1; apply your terms, and connect the model first.</source>
      <translation>No hay clave para %1; aplique sus términos y conecte primero el modelo.</translation>
    </message>
    <message>
      <source>What to write</source>
      <translation>Qué escribir</translation>
    </message>
    <message numerus="yes">
      <source>Your own entry was kept for %Ln more.</source>
      <translation>
        <numerusform>Se conservó su propia entrada para %Ln más.</numerusform>
        <numerusform>Se conservaron sus propias entradas para %Ln más.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Histogram</name>
    <message>
      <source>%1 to %2: %3</source>
      <translation>%1 a %2: %3</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Inspector</name>
    <message>
      <source>%1 in · %2 out</source>
      <translation>%1 entr. · %2 sal.</translation>
    </message>
    <message>
      <source>%1, edited</source>
      <translation>%1, editado</translation>
    </message>
    <message>
      <source>%1, from the memory</source>
      <translation>%1, de la memoria</translation>
    </message>
    <message>
      <source>%1, picked</source>
      <translation>%1, elegido</translation>
    </message>
    <message>
      <source>%1, reused</source>
      <translation>%1, reutilizado</translation>
    </message>
    <message>
      <source>Attempts</source>
      <translation>Intentos</translation>
    </message>
    <message>
      <source>Chunk %1</source>
      <translation>Fragmento %1</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Costo</translation>
    </message>
    <message>
      <source>Latency</source>
      <translation>Latencia</translation>
    </message>
    <message>
      <source>Section</source>
      <translation>Sección</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Estado</translation>
    </message>
    <message>
      <source>Stop reason</source>
      <translation>Motivo del fin</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <source>finished</source>
      <translation>finalizada</translation>
    </message>
    <message>
      <source>output limit</source>
      <translation>límite de salida</translation>
    </message>
    <message>
      <source>refused</source>
      <translation>rechazada</translation>
    </message>
    <message>
      <source>stopped early</source>
      <translation>parada anticipada</translation>
    </message>
    <message>
      <source>≈%1 in · ≈%2 out</source>
      <translation>≈%1 entr. · ≈%2 sal.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Intake</name>
    <message numerus="yes">
      <source>%Ln file(s) could not be read.</source>
      <translation>
        <numerusform>No se pudo leer %Ln archivo.</numerusform>
        <numerusform>No se pudieron leer %Ln archivos.</numerusform>
      </translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Todos los archivos (*)</translation>
    </message>
    <message>
      <source>Documents (%1)</source>
      <translation>Documentos (%1)</translation>
    </message>
    <message>
      <source>Dropped text</source>
      <translation>Texto arrastrado</translation>
    </message>
    <message>
      <source>Files that were left out</source>
      <translation>Archivos omitidos</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <source>Open documents</source>
      <translation>Abrir documentos</translation>
    </message>
    <message>
      <source>Open every document in a folder</source>
      <translation>Abrir todos los documentos de una carpeta</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>Contraseña</translation>
    </message>
    <message>
      <source>Pasted text</source>
      <translation>Texto pegado</translation>
    </message>
    <message>
      <source>Show why</source>
      <translation>Ver motivo</translation>
    </message>
    <message>
      <source>That holds no text; copy some text or a file first.</source>
      <translation>Eso no contiene texto; copie primero un texto o un archivo.</translation>
    </message>
    <message>
      <source>change of task</source>
      <translation>cambio de tarea</translation>
    </message>
    <message>
      <source>closing of the sample</source>
      <translation>cierre del ejemplo</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::LabView</name>
    <message numerus="yes">
      <source>%Ln missed</source>
      <translation>
        <numerusform>%Ln fallada</numerusform>
        <numerusform>%Ln falladas</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s)</source>
      <translation>
        <numerusform>%Ln pregunta</numerusform>
        <numerusform>%Ln preguntas</numerusform>
      </translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Answers cut</source>
      <translation>Respuestas cortadas</translation>
    </message>
    <message>
      <source>Get the vectors</source>
      <translation>Obtener los vectores</translation>
    </message>
    <message>
      <source>Have the model write some…</source>
      <translation>Que las escriba el modelo…</translation>
    </message>
    <message>
      <source>IoU</source>
      <translation>IoU</translation>
    </message>
    <message>
      <source>Open questions</source>
      <translation>Abrir preguntas</translation>
    </message>
    <message>
      <source>Open questions…</source>
      <translation>Abrir preguntas…</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Precisión</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>Preguntas</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Cobertura</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message numerus="yes">
      <source>Remove %Ln question(s)?</source>
      <translation>
        <numerusform>¿Quitar %Ln pregunta?</numerusform>
        <numerusform>¿Quitar %Ln preguntas?</numerusform>
      </translation>
    </message>
    <message>
      <source>Remove all…</source>
      <translation>Quitar todas…</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>Quitar…</translation>
    </message>
    <message>
      <source>Save as CSV…</source>
      <translation>Guardar como CSV…</translation>
    </message>
    <message>
      <source>Save the questions</source>
      <translation>Guardar las preguntas</translation>
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation>Se guardó en %1.</translation>
    </message>
    <message>
      <source>Scores need questions with known answers. Open a CSV file with the columns “question” and “quote”, or select an answer in Chunks and add a test question from the Edit menu.</source>
      <translation>Para puntuar hacen falta preguntas con respuesta conocida. Abra un CSV con las columnas «question» y «quote», o seleccione una respuesta en el texto y añada una pregunta de prueba desde el menú Editar.</translation>
    </message>
    <message>
      <source>Select the words of an answer in the text first.</source>
      <translation>Seleccione primero las palabras de una respuesta en el texto.</translation>
    </message>
    <message>
      <source>Table (*.csv)</source>
      <translation>Tabla (*.csv)</translation>
    </message>
    <message>
      <source>They go for good, unless you have saved them to a file.</source>
      <translation>Desaparecen para siempre, salvo que las haya guardado en un archivo.</translation>
    </message>
    <message>
      <source>Tokens retrieved</source>
      <translation>Tokens recuperados</translation>
    </message>
    <message>
      <source>Which question does the selection answer?</source>
      <translation>¿A qué pregunta responde la selección?</translation>
    </message>
    <message>
      <source>Which settings retrieve best?</source>
      <translation>¿Qué ajustes recuperan mejor?</translation>
    </message>
    <message>
      <source>for each question</source>
      <translation>por pregunta</translation>
    </message>
    <message>
      <source>of what is retrieved</source>
      <translation>de lo recuperado</translation>
    </message>
    <message>
      <source>overlap with the answer</source>
      <translation>solape con la respuesta</translation>
    </message>
    <message>
      <source>whole in no chunk</source>
      <translation>enteras en ningún fragmento</translation>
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
      <translation>La respuesta</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::LocalModelPanel</name>
    <message>
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <source>Delete “%1”?</source>
      <translation>¿Eliminar «%1»?</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Descargar</translation>
    </message>
    <message>
      <source>From %1, under the licence %2.</source>
      <translation>De %1, con la licencia %2.</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pausar</translation>
    </message>
    <message>
      <source>Resume the download</source>
      <translation>Reanudar la descarga</translation>
    </message>
    <message>
      <source>This computer has only %1 of memory.</source>
      <translation>Este equipo solo tiene %1 de memoria.</translation>
    </message>
    <message>
      <source>You can download it again at any time.</source>
      <translation>Puede volver a descargarlo cuando quiera.</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>sí</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::LocalModels</name>
    <message>
      <source>Asking %1 for “%2”…</source>
      <translation>Pidiendo «%2» a %1…</translation>
    </message>
    <message>
      <source>Checking “%1”…</source>
      <translation>Comprobando «%1»…</translation>
    </message>
    <message>
      <source>Downloading “%1”: %2 of %3</source>
      <translation>Descargando «%1»: %2 de %3</translation>
    </message>
    <message>
      <source>Loading “%1”…</source>
      <translation>Cargando «%1»…</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::MainWindow</name>
    <message numerus="yes">
      <source>%1: %2 of %Ln chunk(s) answered.</source>
      <translation>
        <numerusform>%1: %2 de %Ln fragmento con respuesta.</numerusform>
        <numerusform>%1: %2 de %Ln fragmentos con respuesta.</numerusform>
      </translation>
    </message>
    <message>
      <source>Chunks</source>
      <translation>Fragmentos</translation>
    </message>
    <message>
      <source>Get the vectors</source>
      <translation>Obtener los vectores</translation>
    </message>
    <message>
      <source>Request</source>
      <translation>Solicitud</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Retrieval</source>
      <translation>Recuperación</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Ejecución</translation>
    </message>
    <message>
      <source>Stop and quit</source>
      <translation>Detener y salir</translation>
    </message>
    <message>
      <source>Stop the run and quit?</source>
      <translation>¿Detener la ejecución y salir?</translation>
    </message>
    <message>
      <source>The answers so far are kept, and you can resume the run next time.</source>
      <translation>Las respuestas obtenidas se conservan, y podrá reanudar la ejecución la próxima vez.</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>Vistas</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::MemorySheet</name>
    <message numerus="yes">
      <source>%Ln translation(s) into %1.</source>
      <translation>
        <numerusform>%Ln traducción para %1.</numerusform>
        <numerusform>%Ln traducciones para %1.</numerusform>
      </translation>
    </message>
    <message>
      <source>Add TMX files…</source>
      <translation>Añadir archivos TMX…</translation>
    </message>
    <message>
      <source>Add a memory</source>
      <translation>Añadir una memoria</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Todos los archivos (*)</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Aplicar</translation>
    </message>
    <message>
      <source>Exact matches are taken without asking the model. Near ones are shown to it, and to you as you review. The files are only read.</source>
      <translation>Las coincidencias exactas se toman sin preguntar al modelo. Las parciales se le muestran a él, y a usted al revisar. Los archivos solo se leen.</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Archivos</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Leyendo…</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Translation memories (*.tmx)</source>
      <translation>Memorias de traducción (*.tmx)</translation>
    </message>
    <message>
      <source>Translation memory</source>
      <translation>Memoria de traducción</translation>
    </message>
    <message>
      <source>change of memory</source>
      <translation>cambio de memoria</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Menus</name>
    <message>
      <source>&amp;Dark</source>
      <translation>&amp;Oscuro</translation>
    </message>
    <message>
      <source>&amp;Delete a preset</source>
      <translation>&amp;Eliminar un preajuste</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>E&amp;ditar</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Archivo</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>&amp;Idioma</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>&amp;Claro</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Rehacer</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>&amp;Ejecutar</translation>
    </message>
    <message>
      <source>&amp;Settings</source>
      <translation>A&amp;justes</translation>
    </message>
    <message>
      <source>&amp;System</source>
      <translation>&amp;Sistema</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>&amp;Tema</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Deshacer</translation>
    </message>
    <message>
      <source>&amp;Use a preset</source>
      <translation>&amp;Usar un preajuste</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <source>A preset has that name already.</source>
      <translation>Ya existe un preajuste con ese nombre.</translation>
    </message>
    <message>
      <source>C&amp;hanges</source>
      <translation>Cam&amp;bios</translation>
    </message>
    <message>
      <source>Chunkwright %1</source>
      <translation>Chunkwright %1</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <source>Delete “%1”?</source>
      <translation>¿Eliminar «%1»?</translation>
    </message>
    <message>
      <source>Export the chun&amp;ks</source>
      <translation>Exportar los &amp;fragmentos</translation>
    </message>
    <message>
      <source>Export the settings</source>
      <translation>Exportar los ajustes</translation>
    </message>
    <message>
      <source>Free software under the MIT licence, built with Qt %1.</source>
      <translation>Software libre con licencia MIT, creado con Qt %1.</translation>
    </message>
    <message>
      <source>Import settings</source>
      <translation>Importar ajustes</translation>
    </message>
    <message>
      <source>Name the preset</source>
      <translation>Nombre del preajuste</translation>
    </message>
    <message>
      <source>Puts a document of any size through a language model, and gives it back whole.</source>
      <translation>Procesa un documento de cualquier tamaño con un modelo de lenguaje y lo devuelve completo.</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Reemplazar</translation>
    </message>
    <message>
      <source>Replace “%1”?</source>
      <translation>¿Reemplazar «%1»?</translation>
    </message>
    <message>
      <source>Rev&amp;iew</source>
      <translation>Rev&amp;isar</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>Saved as the preset “%1”.</source>
      <translation>Se guardó como el preajuste «%1».</translation>
    </message>
    <message>
      <source>Saved to %1, which --config reads.</source>
      <translation>Se guardó en %1, que se lee con --config.</translation>
    </message>
    <message>
      <source>The command is on the clipboard. It holds no key.</source>
      <translation>El comando está en el portapapeles. No contiene ninguna clave.</translation>
    </message>
    <message>
      <source>The language changes when you next start Chunkwright. All but English are model-translated.</source>
      <translation>El idioma cambiará la próxima vez que inicie Chunkwright. Salvo el inglés, todos están traducidos por un modelo.</translation>
    </message>
    <message>
      <source>The preset goes for good.</source>
      <translation>El preajuste se eliminará definitivamente.</translation>
    </message>
    <message>
      <source>import of settings</source>
      <translation>importación de ajustes</translation>
    </message>
    <message>
      <source>reset of all settings</source>
      <translation>restablecimiento de todos los ajustes</translation>
    </message>
    <message>
      <source>use of a preset</source>
      <translation>uso de un preajuste</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Minimap</name>
    <message>
      <source>Map of the chunks</source>
      <translation>Mapa de los fragmentos</translation>
    </message>
    <message>
      <source>The whole document. A wedge marks a forced cut.</source>
      <translation>El documento completo. Una cuña indica un corte forzado.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::MissView</name>
    <message>
      <source> [cut] </source>
      <translation> [corte] </translation>
    </message>
    <message>
      <source>%1 of the answer was retrieved.</source>
      <translation>Se recuperó el %1 de la respuesta.</translation>
    </message>
    <message>
      <source>All of the answer was retrieved.</source>
      <translation>Se recuperó toda la respuesta.</translation>
    </message>
    <message>
      <source>Choose a question to see what the search made of it.</source>
      <translation>Elija una pregunta para ver qué hizo con ella la búsqueda.</translation>
    </message>
    <message>
      <source>Retrieved</source>
      <translation>Recuperado</translation>
    </message>
    <message>
      <source>Retrieved instead</source>
      <translation>Recuperado en su lugar</translation>
    </message>
    <message>
      <source>The answer, and what was retrieved</source>
      <translation>La respuesta y lo recuperado</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::OpenDocuments</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 de %2</translation>
    </message>
    <message>
      <source>Cutting into chunks…</source>
      <translation>Fragmentando…</translation>
    </message>
    <message>
      <source>Cutting was cancelled; change or undo a setting to start it again.</source>
      <translation>Se canceló la fragmentación; cambie o deshaga un ajuste para reiniciarla.</translation>
    </message>
    <message>
      <source>Looking for files…</source>
      <translation>Buscando archivos…</translation>
    </message>
    <message>
      <source>Reading %1, %2 of %3…</source>
      <translation>Leyendo %1, %2 de %3…</translation>
    </message>
    <message>
      <source>Reading %1, %2…</source>
      <translation>Leyendo %1, %2…</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>Leyendo %1…</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Leyendo…</translation>
    </message>
    <message>
      <source>“%1” holds no file that can be read; choose a folder with documents.</source>
      <translation>«%1» no contiene ningún archivo que se pueda leer; elija una carpeta con documentos.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::PageView</name>
    <message>
      <source>Page %1 of %2</source>
      <translation>Página %1 de %2</translation>
    </message>
    <message>
      <source>The pages and their chunks</source>
      <translation>Las páginas y sus fragmentos</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Ampliar</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>Reducir</translation>
    </message>
    <message>
      <source>removed</source>
      <translation>quitado</translation>
    </message>
    <message>
      <source>table</source>
      <translation>tabla</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ProjectList</name>
    <message>
      <source>%1 at %2</source>
      <translation>%1 en %2</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 de %2</translation>
    </message>
    <message>
      <source>%1 · %2</source>
      <translation>%1 · %2</translation>
    </message>
    <message>
      <source>&amp;Delete…</source>
      <translation>&amp;Eliminar…</translation>
    </message>
    <message>
      <source>&amp;Open</source>
      <translation>&amp;Abrir</translation>
    </message>
    <message>
      <source>&amp;Resume</source>
      <translation>&amp;Reanudar</translation>
    </message>
    <message>
      <source>A batch to collect</source>
      <translation>Un lote por recoger</translation>
    </message>
    <message>
      <source>A run is under way; let it finish, or cancel it, before you open another.</source>
      <translation>Hay una ejecución en curso; espere a que finalice, o cancélela, antes de abrir otra.</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <source>Delete “%1”?</source>
      <translation>¿Eliminar «%1»?</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>Glosario</translation>
    </message>
    <message>
      <source>It is the project’s only run, so the project goes with it, for good. Your own files are not touched.</source>
      <translation>Es la única ejecución del proyecto, así que el proyecto se elimina con ella para siempre. Sus propios archivos no se tocan.</translation>
    </message>
    <message>
      <source>Its answers and its ledger go for good. Your own files are not touched.</source>
      <translation>Las respuestas y el libro de gastos se eliminarán definitivamente. Sus propios archivos no se modifican.</translation>
    </message>
    <message>
      <source>Its batch goes on at the provider, and is billed.</source>
      <translation>Su lote sigue en el proveedor y se factura.</translation>
    </message>
    <message>
      <source>Its runs, your edits, its glossary and its brief go for good. Your own files are not touched.</source>
      <translation>Sus ejecuciones, las ediciones que usted hizo, el glosario y las pautas se eliminan para siempre. Sus propios archivos no se tocan.</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Memoria</translation>
    </message>
    <message>
      <source>Not all was read</source>
      <translation>No se leyó todo</translation>
    </message>
    <message>
      <source>Other runs</source>
      <translation>Otras ejecuciones</translation>
    </message>
    <message>
      <source>Projects</source>
      <translation>Proyectos</translation>
    </message>
    <message>
      <source>Re&amp;name…</source>
      <translation>Re&amp;nombrar…</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Renombrar</translation>
    </message>
    <message>
      <source>Rename the project</source>
      <translation>Cambiar el nombre del proyecto</translation>
    </message>
    <message>
      <source>Rename the run</source>
      <translation>Renombrar la ejecución</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Ejecuciones</translation>
    </message>
    <message>
      <source>The outline is ready</source>
      <translation>El índice está listo</translation>
    </message>
    <message>
      <source>The project has a later run. What you change in this one does not reach that.</source>
      <translation>El proyecto tiene una ejecución posterior. Lo que cambie en esta no llega a aquella.</translation>
    </message>
    <message>
      <source>This run holds vectors, so that they are not bought again.</source>
      <translation>Esta ejecución guarda vectores para no volver a comprarlos.</translation>
    </message>
    <message>
      <source>Trial</source>
      <translation>Prueba</translation>
    </message>
    <message>
      <source>What you run is kept here.</source>
      <translation>Lo que ejecute se guarda aquí.</translation>
    </message>
    <message>
      <source>today</source>
      <translation>hoy</translation>
    </message>
    <message>
      <source>yesterday</source>
      <translation>ayer</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionModel</name>
    <message>
      <source>Note</source>
      <translation>Nota</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>Pregunta</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Cobertura</translation>
    </message>
    <message>
      <source>cut</source>
      <translation>cortada</translation>
    </message>
    <message>
      <source>model-written</source>
      <translation>escrita por un modelo</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionOptions</name>
    <message>
      <source>%1, %2 tokens</source>
      <translation>%1, %2 tokens</translation>
    </message>
    <message>
      <source>%1, about %2</source>
      <translation>%1, unos %2</translation>
    </message>
    <message>
      <source>One answer for all documents</source>
      <translation>Una respuesta para todos los documentos</translation>
    </message>
    <message>
      <source>One summary for all documents</source>
      <translation>Un resumen para todos los documentos</translation>
    </message>
    <message>
      <source>Read everything</source>
      <translation>Leer todo</translation>
    </message>
    <message>
      <source>Search the best passages</source>
      <translation>Buscar los mejores pasajes</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionShelf</name>
    <message numerus="yes">
      <source>%Ln question(s) added.</source>
      <translation>
        <numerusform>%Ln pregunta añadida.</numerusform>
        <numerusform>%Ln preguntas añadidas.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionsSheet</name>
    <message numerus="yes">
      <source>%Ln request(s) · %1</source>
      <translation>
        <numerusform>%Ln solicitud · %1</numerusform>
        <numerusform>%Ln solicitudes · %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln written…</source>
      <translation>
        <numerusform>%Ln escrita…</numerusform>
        <numerusform>%Ln escritas…</numerusform>
      </translation>
    </message>
    <message>
      <source>Each is about one passage, and is kept only if its quote is in the text. They are labelled as model-written, and tend to be easier to find than people’s own.</source>
      <translation>Cada una trata de un pasaje y solo se conserva si su cita está en el texto. Se marcan como escritas por un modelo y suelen ser más fáciles de hallar que las de las personas.</translation>
    </message>
    <message>
      <source>Have the model write questions</source>
      <translation>Que el modelo escriba preguntas</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>Preguntas</translation>
    </message>
    <message>
      <source>Write</source>
      <translation>Escribir</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ReadingLine</name>
    <message>
      <source>Show the pages</source>
      <translation>Mostrar las páginas</translation>
    </message>
    <message>
      <source>Show the text</source>
      <translation>Mostrar el texto</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ReadingSheet</name>
    <message>
      <source>%1  (p. %2)</source>
      <translation>%1  (p. %2)</translation>
    </message>
    <message>
      <source>%1% left out</source>
      <translation>%1% omitido</translation>
    </message>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation>
        <numerusform>%Ln página</numerusform>
        <numerusform>%Ln páginas</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;Encoding</source>
      <translation>&amp;Codificación</translation>
    </message>
    <message>
      <source>&amp;Remove headers, footers and navigation</source>
      <translation>&amp;Quitar encabezados, pies y navegación</translation>
    </message>
    <message>
      <source>&amp;Sections to work on</source>
      <translation>&amp;Secciones que procesar</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Aplicar</translation>
    </message>
    <message>
      <source>As the settings say</source>
      <translation>Según los ajustes</translation>
    </message>
    <message>
      <source>Leave out &amp;pages</source>
      <translation>Omitir &amp;páginas</translation>
    </message>
    <message>
      <source>Such as 1-4, 9, counted from the first page of the file</source>
      <translation>Por ejemplo, 1-4, 9, desde la primera página del archivo</translation>
    </message>
    <message>
      <source>The file will be read again, whole and without the cuts made by hand.</source>
      <translation>El archivo se volverá a leer, completo y sin los cortes manuales.</translation>
    </message>
    <message>
      <source>The text that was removed</source>
      <translation>El texto que se quitó</translation>
    </message>
    <message>
      <source>What was read of “%1”</source>
      <translation>Qué se leyó de «%1»</translation>
    </message>
    <message>
      <source>choice of pages and sections</source>
      <translation>selección de páginas y secciones</translation>
    </message>
    <message>
      <source>headers and footers removed</source>
      <translation>encabezados y pies quitados</translation>
    </message>
    <message>
      <source>navigation removed</source>
      <translation>navegación quitada</translation>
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
      <translation>%1: cobertura %2 ± %3, con %4 tokens</translation>
    </message>
    <message>
      <source>Current</source>
      <translation>Actual</translation>
    </message>
    <message>
      <source>Recall against the tokens retrieved</source>
      <translation>Cobertura frente a los tokens recuperados</translation>
    </message>
    <message>
      <source>Recommended</source>
      <translation>Recomendado</translation>
    </message>
    <message>
      <source>size %1, overlap %2, %3</source>
      <translation>tamaño %1, solape %2, %3</translation>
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
      <translation>Documento</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>«%1»</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RecordsView</name>
    <message numerus="yes">
      <source>%Ln chunk(s) will be sent, for this field alone. Other cells that you have confirmed or changed stay.</source>
      <translation>
        <numerusform>Se enviará %Ln fragmento, solo para este campo. Las demás celdas que haya confirmado o modificado se conservan.</numerusform>
        <numerusform>Se enviarán %Ln fragmentos, solo para este campo. Las demás celdas que haya confirmado o modificado se conservan.</numerusform>
      </translation>
    </message>
    <message>
      <source>Ask again for all of “%1”</source>
      <translation>Pedir de nuevo toda la columna «%1»</translation>
    </message>
    <message>
      <source>Ask again for this “%1”</source>
      <translation>Pedir de nuevo «%1» en esta fila</translation>
    </message>
    <message>
      <source>No record was found.</source>
      <translation>No se encontró ningún registro.</translation>
    </message>
    <message>
      <source>Show in the document</source>
      <translation>Mostrar en el documento</translation>
    </message>
    <message>
      <source>The extracted table</source>
      <translation>La tabla extraída</translation>
    </message>
    <message>
      <source>The model’s quote is not in the document, or states something else: “%1”</source>
      <translation>La cita del modelo no está en el documento o dice otra cosa: «%1»</translation>
    </message>
    <message>
      <source>The quote in its document</source>
      <translation>La cita en su documento</translation>
    </message>
    <message>
      <source>The values to choose from</source>
      <translation>Los valores entre los que elegir</translation>
    </message>
    <message>
      <source>There is no quote for this value.</source>
      <translation>No hay cita para este valor.</translation>
    </message>
    <message>
      <source>change of a cell</source>
      <translation>cambio de una celda</translation>
    </message>
    <message>
      <source>confirmation</source>
      <translation>confirmación</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RenderedView</name>
    <message>
      <source>[picture]</source>
      <translation>[imagen]</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ReplaceBar</name>
    <message>
      <source>Close the search</source>
      <translation>Cerrar la búsqueda</translation>
    </message>
    <message>
      <source>Find in the result</source>
      <translation>Buscar en el resultado</translation>
    </message>
    <message numerus="yes">
      <source>Found %Ln time(s) in this document</source>
      <translation>
        <numerusform>%Ln coincidencia en este documento</numerusform>
        <numerusform>%Ln coincidencias en este documento</numerusform>
      </translation>
    </message>
    <message>
      <source>Match case</source>
      <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Reemplazar</translation>
    </message>
    <message>
      <source>Replace all</source>
      <translation>Reemplazar todo</translation>
    </message>
    <message>
      <source>Replace with</source>
      <translation>Reemplazar por</translation>
    </message>
    <message numerus="yes">
      <source>Replaced in %Ln unit(s)</source>
      <translation>
        <numerusform>Reemplazado en %Ln unidad</numerusform>
        <numerusform>Reemplazado en %Ln unidades</numerusform>
      </translation>
    </message>
    <message>
      <source>replacement</source>
      <translation>reemplazo</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RequestView</name>
    <message>
      <source>A step-by-step guide to setting up a home network, for beginners</source>
      <translation>Una guía paso a paso para configurar una red doméstica, para principiantes</translation>
    </message>
    <message>
      <source>Request</source>
      <translation>Solicitud</translation>
    </message>
    <message>
      <source>The model answers at once, with no outline.</source>
      <translation>El modelo responde directamente, sin índice.</translation>
    </message>
    <message>
      <source>The model plans an outline, which you can change. Then it writes each section, with those before it in view.</source>
      <translation>El modelo planifica un índice, que usted puede cambiar. Luego escribe cada sección con las anteriores a la vista.</translation>
    </message>
    <message>
      <source>What is to be written?</source>
      <translation>¿Qué hay que escribir?</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ResultView</name>
    <message>
      <source>%1 failed.</source>
      <translation>Fallidos: %1.</translation>
    </message>
    <message numerus="yes">
      <source>%1 of %Ln chunk(s) answered.</source>
      <translation>
        <numerusform>%1 de %Ln fragmento con respuesta.</numerusform>
        <numerusform>%1 de %Ln fragmentos con respuesta.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 of %Ln section(s) written.</source>
      <translation>
        <numerusform>%1 de %Ln sección escrita.</numerusform>
        <numerusform>%1 de %Ln secciones escritas.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 to look at.</source>
      <translation>%1 por revisar.</translation>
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
      <translation>%1: editar el resultado</translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s), all answered.</source>
      <translation>
        <numerusform>%Ln fragmento, respondido.</numerusform>
        <numerusform>%Ln fragmentos, todos respondidos.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln file(s) not read in full.</source>
      <translation>
        <numerusform>%Ln archivo sin leer por completo.</numerusform>
        <numerusform>%Ln archivos sin leer por completo.</numerusform>
      </translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>Cambios</translation>
    </message>
    <message>
      <source>Edit the result</source>
      <translation>Editar el resultado</translation>
    </message>
    <message>
      <source>No result yet</source>
      <translation>Aún no hay resultado</translation>
    </message>
    <message>
      <source>Press Run. You can read the answers here as they arrive.</source>
      <translation>Pulse Ejecutar. Aquí podrá leer las respuestas a medida que lleguen.</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>Secciones</translation>
    </message>
    <message>
      <source>Side by side</source>
      <translation>Lado a lado</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tabla</translation>
    </message>
    <message>
      <source>The notes are not merged yet.</source>
      <translation>Las notas aún no se han fusionado.</translation>
    </message>
    <message>
      <source>The outline is ready. Change it if you like, and then write the sections.</source>
      <translation>El índice está listo. Cámbielo si lo desea y luego escriba las secciones.</translation>
    </message>
    <message>
      <source>The whole result</source>
      <translation>El resultado completo</translation>
    </message>
    <message>
      <source>This document has not been run</source>
      <translation>Este documento no se ha ejecutado</translation>
    </message>
    <message>
      <source>Whole result</source>
      <translation>Completo</translation>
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
      <translation>&amp;Volver a escribir esta parte</translation>
    </message>
    <message>
      <source>Attempt</source>
      <translation>Intento</translation>
    </message>
    <message>
      <source>Attempt %1 · %2 · %3 · %4</source>
      <translation>Intento %1 · %2 · %3 · %4</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <source>Discard your changes to this chunk?</source>
      <translation>¿Descartar sus cambios en este fragmento?</translation>
    </message>
    <message>
      <source>Instruction</source>
      <translation>Instrucción</translation>
    </message>
    <message>
      <source>It gave no text, or its text is no longer kept.</source>
      <translation>No devolvió texto, o su texto ya no se conserva.</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Reply</source>
      <translation>Respuesta</translation>
    </message>
    <message>
      <source>Run this chunk</source>
      <translation>Ejecutar fragmento</translation>
    </message>
    <message>
      <source>The changes hold for this chunk only. To use another provider, choose it in the bar above first.</source>
      <translation>Los cambios solo valen para este fragmento. Para usar otro proveedor, elíjalo antes en la barra superior.</translation>
    </message>
    <message>
      <source>The model’s answers come back. Where there is none, resuming asks for one.</source>
      <translation>Vuelven las respuestas del modelo. Donde no haya ninguna, se pedirá al reanudar.</translation>
    </message>
    <message>
      <source>Use this attempt</source>
      <translation>Usar este intento</translation>
    </message>
    <message>
      <source>run with changes</source>
      <translation>ejecutar con cambios</translation>
    </message>
    <message>
      <source>the attempts</source>
      <translation>los intentos</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RunControls</name>
    <message>
      <source>%1, not %2</source>
      <translation>%1 en vez de %2</translation>
    </message>
    <message>
      <source>As it would be sent, but for context from answers that have not arrived.</source>
      <translation>Tal como se enviaría, salvo el contexto de las respuestas que aún no han llegado.</translation>
    </message>
    <message>
      <source>Ask for every answer anew?</source>
      <translation>¿Volver a pedir todas las respuestas?</translation>
    </message>
    <message>
      <source>Each chunk is sent and paid for again. Your edits and choices stay, and so does an old answer until a whole new one has arrived.</source>
      <translation>Cada fragmento se envía y se paga de nuevo. Sus ediciones y elecciones se conservan, igual que cada respuesta anterior hasta que llegue una nueva completa.</translation>
    </message>
    <message>
      <source>Exactly as it was sent in the last attempt.</source>
      <translation>Exactamente como se envió en el último intento.</translation>
    </message>
    <message>
      <source>Exactly as it would be sent.</source>
      <translation>Exactamente como se enviaría.</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>Volver a ejecutar</translation>
    </message>
    <message>
      <source>The prompt</source>
      <translation>El prompt</translation>
    </message>
    <message>
      <source>The prompt for chunk %1</source>
      <translation>El prompt del fragmento %1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RunView</name>
    <message>
      <source>%1 flagged · %2 failed</source>
      <translation>señalados %1 · fallidos %2</translation>
    </message>
    <message>
      <source>%1 in</source>
      <translation>%1 de entrada</translation>
    </message>
    <message>
      <source>%1 in a batch</source>
      <translation>%1 en un lote</translation>
    </message>
    <message>
      <source>%1 in all</source>
      <translation>%1 en total</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 de %2</translation>
    </message>
    <message>
      <source>%1 on %2</source>
      <translation>%1 en %2</translation>
    </message>
    <message>
      <source>%1 out</source>
      <translation>%1 de salida</translation>
    </message>
    <message>
      <source>%1 retried · %2 split</source>
      <translation>reintentos %1 · divididos %2</translation>
    </message>
    <message>
      <source>%1 reused</source>
      <translation>reutilizados: %1</translation>
    </message>
    <message>
      <source>%1, %2</source>
      <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s)</source>
      <translation>
        <numerusform>%Ln solicitud</numerusform>
        <numerusform>%Ln solicitudes</numerusform>
      </translation>
    </message>
    <message>
      <source>A batch has no latency</source>
      <translation>Un lote no tiene latencia</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Costo</translation>
    </message>
    <message>
      <source>Cost over time</source>
      <translation>Costo en el tiempo</translation>
    </message>
    <message>
      <source>Events</source>
      <translation>Eventos</translation>
    </message>
    <message>
      <source>Latency</source>
      <translation>Latencia</translation>
    </message>
    <message>
      <source>Median latency</source>
      <translation>Latencia mediana</translation>
    </message>
    <message>
      <source>Needs a look</source>
      <translation>Por revisar</translation>
    </message>
    <message>
      <source>No answer has come yet</source>
      <translation>Aún no ha llegado ninguna respuesta</translation>
    </message>
    <message>
      <source>Nothing has run yet</source>
      <translation>Aún no se ha ejecutado nada</translation>
    </message>
    <message>
      <source>Press Run, and watch the answers, their cost and any trouble here.</source>
      <translation>Pulse Ejecutar y siga aquí las respuestas, su costo y cualquier problema.</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progreso</translation>
    </message>
    <message>
      <source>Requests over time</source>
      <translation>Solicitudes en el tiempo</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <source>Tokens over time</source>
      <translation>Tokens en el tiempo</translation>
    </message>
    <message>
      <source>about %1 left</source>
      <translation>faltan aprox. %1</translation>
    </message>
    <message>
      <source>budget %1</source>
      <translation>presupuesto: %1</translation>
    </message>
    <message>
      <source>estimate %1</source>
      <translation>estimación: %1</translation>
    </message>
    <message>
      <source>first token %1</source>
      <translation>primer token: %1</translation>
    </message>
    <message>
      <source>in a batch</source>
      <translation>en un lote</translation>
    </message>
    <message>
      <source>median</source>
      <translation>mediana</translation>
    </message>
    <message>
      <source>no budget</source>
      <translation>sin presupuesto</translation>
    </message>
    <message>
      <source>no estimate</source>
      <translation>sin estimación</translation>
    </message>
    <message>
      <source>p95 %1 · p99 %2</source>
      <translation>p95 %1 · p99 %2</translation>
    </message>
    <message>
      <source>starting</source>
      <translation>iniciando</translation>
    </message>
    <message>
      <source>streaming</source>
      <translation>recibiendo</translation>
    </message>
    <message>
      <source>within a day</source>
      <translation>en un día</translation>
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
      <translation>ajustes de una ejecución anterior</translation>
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
      <translation>Una línea por sección. Cambie, añada, quite o mueva líneas como desee.</translation>
    </message>
    <message>
      <source>A line for each section. If you change the outline, its sections are written anew.</source>
      <translation>Una línea por sección. Si cambia el índice, sus secciones se escriben de nuevo.</translation>
    </message>
    <message>
      <source>Outline</source>
      <translation>Índice</translation>
    </message>
    <message>
      <source>Reasoning</source>
      <translation>Razonamiento</translation>
    </message>
    <message>
      <source>Reasoning, which is not part of the result</source>
      <translation>Razonamiento, que no forma parte del resultado</translation>
    </message>
    <message>
      <source>Save the outline</source>
      <translation>Guardar el índice</translation>
    </message>
    <message>
      <source>The outline and its sections</source>
      <translation>El índice y sus secciones</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Selection</name>
    <message>
      <source>“%1” is no longer open; choose this run in its project to bring it back.</source>
      <translation>«%1» ya no está abierto; elija esta ejecución en su proyecto para recuperarlo.</translation>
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
      <translation>Aplicar</translation>
    </message>
    <message>
      <source>Choose a folder</source>
      <translation>Elegir una carpeta</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>Bajar</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>Subir</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>Nada</translation>
    </message>
    <message>
      <source>off</source>
      <translation>desactivado</translation>
    </message>
    <message>
      <source>on</source>
      <translation>activado</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SettingsModel</name>
    <message>
      <source>change of “%1”</source>
      <translation>cambio de «%1»</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SettingsPanel</name>
    <message>
      <source>%1, in %2</source>
      <translation>%1, en %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln at once</source>
      <translation>
        <numerusform>%Ln a la vez</numerusform>
        <numerusform>%Ln a la vez</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln webhook(s)</source>
      <translation>
        <numerusform>%Ln webhook</numerusform>
        <numerusform>%Ln webhooks</numerusform>
      </translation>
    </message>
    <message>
      <source>All settings</source>
      <translation>Todos los ajustes</translation>
    </message>
    <message>
      <source>Fewer settings</source>
      <translation>Menos ajustes</translation>
    </message>
    <message>
      <source>More settings</source>
      <translation>Más ajustes</translation>
    </message>
    <message>
      <source>Reset “%1”</source>
      <translation>Restablecer «%1»</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Ajustes</translation>
    </message>
    <message>
      <source>checks off</source>
      <translation>sin comprobación</translation>
    </message>
    <message>
      <source>checks on</source>
      <translation>con comprobación</translation>
    </message>
    <message>
      <source>encrypted</source>
      <translation>cifrado</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SharedState</name>
    <message>
      <source>Enter a key…</source>
      <translation>Introducir clave…</translation>
    </message>
    <message>
      <source>There is no key for %1; enter one to run.</source>
      <translation>No hay clave para %1; introduzca una para ejecutar.</translation>
    </message>
    <message>
      <source>This belongs to the project “%1”, whose glossary, memory and brief apply.</source>
      <translation>Esto pertenece al proyecto «%1», cuyo glosario, memoria y pautas se aplican.</translation>
    </message>
    <message>
      <source>“%1” is downloaded and ready.</source>
      <translation>«%1» está descargado y listo.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Sheet</name>
    <message>
      <source>Ask again</source>
      <translation>Pedir de nuevo</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copiar</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Nota</translation>
    </message>
    <message>
      <source>Only the start is shown; “Copy” takes all of it.</source>
      <translation>Solo se muestra el inicio; «Copiar» lo copia todo.</translation>
    </message>
    <message>
      <source>What should be different?</source>
      <translation>¿Qué debería cambiar?</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SideBySideView</name>
    <message>
      <source>Being answered…</source>
      <translation>Respondiendo…</translation>
    </message>
    <message>
      <source>No answer: %1</source>
      <translation>Sin respuesta: %1</translation>
    </message>
    <message>
      <source>Not answered yet.</source>
      <translation>Aún sin respuesta.</translation>
    </message>
    <message>
      <source>Nothing here bears on the question.</source>
      <translation>Aquí nada guarda relación con la pregunta.</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Resultado</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Original</translation>
    </message>
    <message>
      <source>Source and result</source>
      <translation>Original y resultado</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Sidebar</name>
    <message>
      <source>%1 failed</source>
      <translation>%1 con fallo</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 de %2</translation>
    </message>
    <message>
      <source>%1 tokens</source>
      <translation>%1 tokens</translation>
    </message>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation>
        <numerusform>%Ln página</numerusform>
        <numerusform>%Ln páginas</numerusform>
      </translation>
    </message>
    <message>
      <source>+ Add documents…</source>
      <translation>+ Añadir documentos…</translation>
    </message>
    <message>
      <source>Could not be read</source>
      <translation>No se pudo leer</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>Documentos</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <source>Leave it out</source>
      <translation>Omitirlo</translation>
    </message>
    <message>
      <source>Needs a look</source>
      <translation>Por revisar</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Leyendo…</translation>
    </message>
    <message>
      <source>Reviewed</source>
      <translation>Revisado</translation>
    </message>
    <message>
      <source>Runs first</source>
      <translation>Va primero</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::StatusLine</name>
    <message>
      <source>%1 (exact)</source>
      <translation>%1 (exacto)</translation>
    </message>
    <message>
      <source>%1 after %2 · %3</source>
      <translation>%1 tras %2 · %3</translation>
    </message>
    <message>
      <source>%1 · %2</source>
      <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
      <source>A batch of %Ln request(s) is at the provider</source>
      <translation>
        <numerusform>Un lote de %Ln solicitud está en el proveedor</numerusform>
        <numerusform>Un lote de %Ln solicitudes está en el proveedor</numerusform>
      </translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Reading and cutting</source>
      <translation>Leyendo y fragmentando</translation>
    </message>
    <message>
      <source>chunked in %1</source>
      <translation>fragmentado en %1</translation>
    </message>
    <message>
      <source>token counts are estimates</source>
      <translation>los recuentos de tokens son estimados</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::StoreKeeper</name>
    <message>
      <source>A batch for “%1” is waiting to be collected.</source>
      <translation>Hay un lote para «%1» pendiente de recoger.</translation>
    </message>
    <message>
      <source>Choose a passphrase</source>
      <translation>Elegir una frase de acceso</translation>
    </message>
    <message>
      <source>Collect</source>
      <translation>Recoger</translation>
    </message>
    <message>
      <source>Encrypt</source>
      <translation>Cifrar</translation>
    </message>
    <message>
      <source>Encrypt the store?</source>
      <translation>¿Cifrar el almacén?</translation>
    </message>
    <message>
      <source>Every run in it is encrypted, earlier ones too, and it stays so. The key is kept in your keychain, or else comes from a passphrase. Without it the runs cannot be read.</source>
      <translation>Se cifran todas sus ejecuciones, también las anteriores, y no se puede deshacer. La clave se guarda en su llavero o, si no, se deriva de una frase de acceso. Sin ella no se pueden leer las ejecuciones.</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>Frase de acceso</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Reanudar</translation>
    </message>
    <message>
      <source>The same again</source>
      <translation>Repítala</translation>
    </message>
    <message>
      <source>The store is locked; unlock it to run anything or see your projects.</source>
      <translation>El almacén está bloqueado; desbloquéelo para ejecutar algo o ver sus proyectos.</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Reintentar</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>Desbloquear</translation>
    </message>
    <message>
      <source>Unlock the store</source>
      <translation>Desbloquear el almacén</translation>
    </message>
    <message>
      <source>Unlock…</source>
      <translation>Desbloquear…</translation>
    </message>
    <message numerus="yes">
      <source>Your last run, “%1”, ended at %2 of %Ln chunk(s).</source>
      <translation>
        <numerusform>Su última ejecución, «%1», se quedó en %2 de %Ln fragmento.</numerusform>
        <numerusform>Su última ejecución, «%1», se quedó en %2 de %Ln fragmentos.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SweepPanel</name>
    <message>
      <source>Apply</source>
      <translation>Aplicar</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>Cortadas</translation>
    </message>
    <message>
      <source>Double-click a row to apply its settings.</source>
      <translation>Haga doble clic en una fila para aplicar sus ajustes.</translation>
    </message>
    <message>
      <source>IoU</source>
      <translation>IoU</translation>
    </message>
    <message>
      <source>No scores yet</source>
      <translation>Aún no hay puntuaciones</translation>
    </message>
    <message>
      <source>Overlap</source>
      <translation>Solapamiento</translation>
    </message>
    <message>
      <source>Overlaps of more than half the size were left out.</source>
      <translation>Se omitieron los solapes de más de la mitad del tamaño.</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Precisión</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Cobertura</translation>
    </message>
    <message>
      <source>Recall against the tokens retrieved, with 95% intervals</source>
      <translation>Cobertura frente a los tokens recuperados, con intervalos del 95 %</translation>
    </message>
    <message>
      <source>Scores of the sweep</source>
      <translation>Puntuaciones del barrido</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <source>Strategies</source>
      <translation>Estrategias</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Estrategia</translation>
    </message>
    <message>
      <source>Sweep the sizes</source>
      <translation>Barrer los tamaños</translation>
    </message>
    <message>
      <source>Sweeping…</source>
      <translation>Barriendo…</translation>
    </message>
    <message>
      <source>The cheapest that is not measurably worse than the best: %1.</source>
      <translation>La más barata que no es apreciablemente peor que la mejor: %1.</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Tokens</translation>
    </message>
    <message>
      <source>With so few questions, only large differences show.</source>
      <translation>Con tan pocas preguntas solo se ven las grandes diferencias.</translation>
    </message>
    <message>
      <source>and overlaps</source>
      <translation>y los solapes</translation>
    </message>
    <message>
      <source>use of swept settings</source>
      <translation>uso de ajustes del barrido</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TaskBar</name>
    <message>
      <source>%1 · about %2</source>
      <translation>%1 · aprox. %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s) · %1 tokens</source>
      <translation>
        <numerusform>%Ln fragmento · %1 tokens</numerusform>
        <numerusform>%Ln fragmentos · %1 tokens</numerusform>
      </translation>
    </message>
    <message>
      <source>Add your own instruction</source>
      <translation>Añada su propia instrucción</translation>
    </message>
    <message numerus="yes">
      <source>An estimate: %Ln request(s), with %1 tokens in and %2 out. Answers for %3 tokens of the text are stored already.</source>
      <translation>
        <numerusform>Una estimación: %Ln solicitud, con %1 tokens de entrada y %2 de salida. Ya hay respuestas guardadas para %3 tokens del texto.</numerusform>
        <numerusform>Una estimación: %Ln solicitudes, con %1 tokens de entrada y %2 de salida. Ya hay respuestas guardadas para %3 tokens del texto.</numerusform>
      </translation>
    </message>
    <message>
      <source>Ask each chunk</source>
      <translation>Preguntar por fragmento</translation>
    </message>
    <message>
      <source>Embeddings</source>
      <translation>Vectorización</translation>
    </message>
    <message>
      <source>Instruction</source>
      <translation>Instrucción</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Rewrite</source>
      <translation>Reescribir</translation>
    </message>
    <message>
      <source>Say what the model is to do</source>
      <translation>Indique qué debe hacer el modelo</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Tarea</translation>
    </message>
    <message>
      <source>The language to translate into, or several with semicolons between them</source>
      <translation>El idioma al que traducir, o varios separados por punto y coma</translation>
    </message>
    <message>
      <source>Type your question</source>
      <translation>Escriba su pregunta</translation>
    </message>
    <message>
      <source>about %1 · %2</source>
      <translation>aprox. %1 · %2</translation>
    </message>
    <message>
      <source>about %1 · within a day</source>
      <translation>aprox. %1 · en un día</translation>
    </message>
    <message numerus="yes">
      <source>about %Ln request(s)</source>
      <translation>
        <numerusform>aprox. %Ln solicitud</numerusform>
        <numerusform>aprox. %Ln solicitudes</numerusform>
      </translation>
    </message>
    <message>
      <source>all answers are stored</source>
      <translation>todo está guardado</translation>
    </message>
    <message>
      <source>change of language</source>
      <translation>cambio de idioma</translation>
    </message>
    <message>
      <source>change of model</source>
      <translation>cambio de modelo</translation>
    </message>
    <message>
      <source>change of task</source>
      <translation>cambio de tarea</translation>
    </message>
    <message>
      <source>needs a model</source>
      <translation>requiere un modelo</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TaskDetails</name>
    <message numerus="yes">
      <source>%Ln field(s)…</source>
      <translation>
        <numerusform>%Ln campo…</numerusform>
        <numerusform>%Ln campos…</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln term(s)…</source>
      <translation>
        <numerusform>%Ln término…</numerusform>
        <numerusform>%Ln términos…</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln word(s)</source>
      <translation>
        <numerusform>%Ln palabra</numerusform>
        <numerusform>%Ln palabras</numerusform>
      </translation>
    </message>
    <message>
      <source>Any length</source>
      <translation>Longitud libre</translation>
    </message>
    <message>
      <source>Fields…</source>
      <translation>Campos…</translation>
    </message>
    <message>
      <source>Glossary…</source>
      <translation>Glosario…</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Longitud</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TermSheet</name>
    <message>
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Add a term</source>
      <translation>Añadir un término</translation>
    </message>
    <message>
      <source>Note, such as a gender</source>
      <translation>Nota, como el género</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>Término</translation>
    </message>
    <message>
      <source>The next run asks again only for the units that have it.</source>
      <translation>La próxima ejecución solo pide de nuevo las unidades que lo contienen.</translation>
    </message>
    <message>
      <source>What to write</source>
      <translation>Qué escribir</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TextView</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Copiar</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Timeline</name>
    <message>
      <source>%1 on %2</source>
      <translation>%1 en %2</translation>
    </message>
    <message>
      <source>%1, then waited %2</source>
      <translation>%1, luego esperó %2</translation>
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
        <numerusform>%Ln solicitud, hasta %1 a la vez</numerusform>
        <numerusform>%Ln solicitudes, hasta %1 a la vez</numerusform>
      </translation>
    </message>
    <message>
      <source>No request has been sent</source>
      <translation>No se ha enviado ninguna solicitud</translation>
    </message>
    <message>
      <source>No worker has taken a request</source>
      <translation>Ningún trabajador ha tomado una solicitud</translation>
    </message>
    <message>
      <source>The requests went as a batch</source>
      <translation>Las solicitudes se enviaron en un lote</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TrialDialog</name>
    <message>
      <source>%1 tokens in, %2 out · %3 · %4.</source>
      <translation>%1 tokens de entrada, %2 de salida · %3 · %4.</translation>
    </message>
    <message>
      <source>Asking the model…</source>
      <translation>Consultando al modelo…</translation>
    </message>
    <message>
      <source>The full run will reuse it.</source>
      <translation>La ejecución completa la reutilizará.</translation>
    </message>
    <message>
      <source>This answer was stored already, so it cost nothing.</source>
      <translation>Esta respuesta ya estaba guardada, así que no costó nada.</translation>
    </message>
    <message>
      <source>Trying chunk %1</source>
      <translation>Probando el fragmento %1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::UnitEditor</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Copiar</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Pegar</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Cor&amp;tar</translation>
    </message>
    <message>
      <source>Format like “%1”</source>
      <translation>Dar el formato de «%1»</translation>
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
      <translation>Haga clic para verlo en su página.</translation>
    </message>
    <message>
      <source>Double-click to insert it at the caret.</source>
      <translation>Haga doble clic para insertarlo en el cursor.</translation>
    </message>
    <message>
      <source>Double-click to use this text.</source>
      <translation>Haga doble clic para usar este texto.</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>Hallazgo</translation>
    </message>
    <message>
      <source>Findings, terms, matches and versions</source>
      <translation>Hallazgos, términos, coincidencias y versiones</translation>
    </message>
    <message>
      <source>Findings, terms, matches in the memory and earlier versions show here.</source>
      <translation>Aquí aparecen los hallazgos, los términos, las coincidencias de la memoria y las versiones anteriores.</translation>
    </message>
    <message>
      <source>From the file</source>
      <translation>Del archivo</translation>
    </message>
    <message>
      <source>Memory, %1%</source>
      <translation>Memoria, %1 %</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Nota</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Original</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>Término</translation>
    </message>
    <message>
      <source>The memory’s version</source>
      <translation>Versión de la memoria</translation>
    </message>
    <message>
      <source>The model’s version</source>
      <translation>Versión del modelo</translation>
    </message>
    <message>
      <source>Your version</source>
      <translation>Su versión</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::VectorBuyer</name>
    <message>
      <source>Getting the vectors…</source>
      <translation>Obteniendo los vectores…</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Detener</translation>
    </message>
    <message>
      <source>Stopped. The vectors so far are kept.</source>
      <translation>Detenido. Se conservan los vectores obtenidos.</translation>
    </message>
    <message>
      <source>The vectors are ready.</source>
      <translation>Los vectores están listos.</translation>
    </message>
    <message>
      <source>The vectors cost %1.</source>
      <translation>Los vectores costaron %1.</translation>
    </message>
    <message>
      <source>Vectors are kept in the store, which is not open.</source>
      <translation>Los vectores se guardan en el almacén, que no está abierto.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Welcome</name>
    <message>
      <source>Drop a document here</source>
      <translation>Arrastre aquí un documento</translation>
    </message>
    <message>
      <source>Find the sentence that a German version lacks</source>
      <translation>Encuentre la frase que falta en una versión alemana</translation>
    </message>
    <message>
      <source>Its key sentences, each linked to its place</source>
      <translation>Sus frases clave, cada una enlazada con su lugar</translation>
    </message>
    <message>
      <source>Or try a job that needs no model</source>
      <translation>O pruebe un trabajo que no necesita modelo</translation>
    </message>
    <message>
      <source>PDF, Office files, EPUB, web pages, subtitles, catalogues, mail or text. You can also drop a folder, or paste text.</source>
      <translation>PDF, archivos de Office, EPUB, páginas web, subtítulos, catálogos, correo o texto. También puede soltar una carpeta o pegar texto.</translation>
    </message>
    <message>
      <source>See which size lets a search find the answers</source>
      <translation>Vea con qué tamaño una búsqueda encuentra las respuestas</translation>
    </message>
    <message>
      <source>Translate a book, proofread a thesis or summarise a report. Chunkwright cuts it into chunks, checks each answer and gives it back whole.</source>
      <translation>Traduzca un libro, corrija una tesis o resuma un informe. Chunkwright lo corta en fragmentos, comprueba cada respuesta y lo devuelve completo.</translation>
    </message>
  </context>
</TS>
