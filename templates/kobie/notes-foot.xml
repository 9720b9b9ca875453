<art name="parade" of="notes" h="seal" large="skip"/>
