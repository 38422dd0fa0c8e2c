[playlist]
File2=b.ogg
Title2=B
File1=file:///a%20b.ogg
Length1=-1
NumberOfEntries=2
